/* Records the steps of a traced copy, in C or C++. See languages/syntax/stepping.py. */
#ifndef GRIDJUDGE_STEPS_H
#define GRIDJUDGE_STEPS_H
#include <stdio.h>

enum {
    GRIDJUDGE_MOST_STEPS = 2000,
    GRIDJUDGE_MOST_ITEMS = 40,
    GRIDJUDGE_MOST_INNER_ITEMS = 20,
    GRIDJUDGE_DEEPEST = 4,
    GRIDJUDGE_LONGEST_TEXT = 80
};

#ifdef __cplusplus
#include <cstdlib>
#else
extern void _Exit(int); /* all of stdlib.h could clash with the program's own names */
#endif

static FILE *gridjudge_file;
static int gridjudge_steps, gridjudge_calls, gridjudge_nesting;

static void gridjudge_leave(int *unused) { gridjudge_calls--; }
#define GRIDJUDGE_CALL \
    signed gridjudge_call __attribute__((cleanup(gridjudge_leave))) = ++gridjudge_calls

static void gridjudge_begin(int number) {
    if (!gridjudge_file) gridjudge_file = fopen("gridjudge-trace", "wb");
    fprintf(gridjudge_file, "[%d,%d,{\"\":null", number, gridjudge_calls);
}

static void gridjudge_end(void) {
    fputs("}]\n", gridjudge_file);
    fflush(gridjudge_file);
    if (++gridjudge_steps > GRIDJUDGE_MOST_STEPS) _Exit(0);
}

static void gridjudge_put(const char *text) { fputs(text, gridjudge_file); }

/* Returns how many of its items to show. */
static long long gridjudge_open(const char *kind, long long length) {
    long long most = gridjudge_nesting++ ? GRIDJUDGE_MOST_INNER_ITEMS : GRIDJUDGE_MOST_ITEMS;
    fprintf(gridjudge_file, "[\"%s\",%lld", kind, length);
    return gridjudge_nesting > GRIDJUDGE_DEEPEST ? 0 : length < most ? length : most;
}

static void gridjudge_close(void) {
    gridjudge_nesting--;
    gridjudge_put("]");
}

static void gridjudge_letter(char value) {
    int is_plain = (unsigned char)value >= ' ' && value != '"' && value != '\\';
    fprintf(gridjudge_file, is_plain ? "%c" : "\\u%04x", (unsigned char)value);
}

static void gridjudge_character(char value) {
    if (value < ' ') {
        fprintf(gridjudge_file, "\"%d\"", value);
        return;
    }
    gridjudge_put("\"'");
    gridjudge_letter(value);
    gridjudge_put("'\"");
}

static void gridjudge_signed(long long value) { fprintf(gridjudge_file, "\"%lld\"", value); }
static void gridjudge_unsigned(unsigned long long value) { fprintf(gridjudge_file, "\"%llu\"", value); }
static void gridjudge_real(double value) { fprintf(gridjudge_file, "\"%.12g\"", value); }
static void gridjudge_truth(int value) { gridjudge_put(value ? "\"true\"" : "\"false\""); }

#ifdef __cplusplus
#include <string>
#include <type_traits>
#include <utility>

/* Of the overloads that fit a value, the one of the highest rank shows it. */
template <int N> struct gridjudge_rank : gridjudge_rank<N - 1> {};
template <> struct gridjudge_rank<0> {};
template <class T> void gridjudge_show(const T &value);

template <class T> void gridjudge_item(const T &value) {
    gridjudge_put(",");
    gridjudge_show(value);
}

template <class T> void gridjudge_field(const char *name, const T &value) {
    fprintf(gridjudge_file, ",[\"tuple\",2,\"%s\"", name);
    gridjudge_item(value);
    gridjudge_put("]");
}

template <class T> void gridjudge_items(const char *kind, const T &all) {
    long long left = gridjudge_open(kind, all.size());
    for (auto each = all.begin(); left-- > 0; ++each) gridjudge_item<typename T::value_type>(*each);
    gridjudge_close();
}

/* An adapter keeps its items in a member that only a subclass may name. */
template <class T> struct gridjudge_inside : T {
    static const typename T::container_type &of(const T &adapter) {
        return adapter.*&gridjudge_inside::c;
    }
};

template <class T> void gridjudge_as(const T &, gridjudge_rank<0>) { gridjudge_put("null"); }

template <class T>
auto gridjudge_as(const T &all, gridjudge_rank<1>)
    -> decltype(all.begin(), all.size(), (typename T::value_type *)0, void()) {
    gridjudge_items("list", all);
}

template <class T>
auto gridjudge_as(const T &all, gridjudge_rank<2>) -> decltype((typename T::key_type *)0, void()) {
    bool is_a_set = std::is_same<typename T::key_type, typename T::value_type>::value;
    gridjudge_items(is_a_set ? "set" : "map", all);
}

template <class T>
auto gridjudge_as(const T &all, gridjudge_rank<2>)
    -> decltype(std::declval<T &>().pop_front(), void()) {
    gridjudge_items("queue", all);
}

template <class T>
auto gridjudge_as(const T &all, gridjudge_rank<2>)
    -> decltype((typename T::container_type *)0, void()) {
    gridjudge_items("stack", gridjudge_inside<T>::of(all));
}

template <class T>
auto gridjudge_as(const T &all, gridjudge_rank<3>)
    -> decltype((typename T::container_type *)0, all.front(), void()) {
    gridjudge_items("queue", gridjudge_inside<T>::of(all));
}

template <class T>
auto gridjudge_as(const T &all, gridjudge_rank<3>)
    -> decltype((typename T::container_type *)0, (typename T::value_compare *)0, void()) {
    gridjudge_items("heap", gridjudge_inside<T>::of(all));
}

template <class A, class B> void gridjudge_as(const std::pair<A, B> &pair, gridjudge_rank<4>) {
    gridjudge_put("[\"tuple\",2");
    gridjudge_item(pair.first);
    gridjudge_item(pair.second);
    gridjudge_put("]");
}

template <class T>
auto gridjudge_as(const T &value, gridjudge_rank<4>) -> decltype(gridjudge_fields(value)) {
    gridjudge_fields(value);
}

template <class T>
typename std::enable_if<std::is_arithmetic<T>::value>::type gridjudge_as(T value, gridjudge_rank<4>) {
    if (std::is_same<T, bool>::value) gridjudge_truth(value);
    else if (std::is_same<T, char>::value) gridjudge_character(value);
    else if (std::is_floating_point<T>::value) gridjudge_real(value);
    else if (std::is_signed<T>::value) gridjudge_signed(value);
    else gridjudge_unsigned(value);
}

template <class T>
typename std::enable_if<std::is_same<T, std::string>::value>::type gridjudge_as(
    const T &text, gridjudge_rank<5>) {
    gridjudge_put("\"\\\"");
    for (char each : text.substr(0, GRIDJUDGE_LONGEST_TEXT)) gridjudge_letter(each);
    gridjudge_put(text.size() > GRIDJUDGE_LONGEST_TEXT ? "\\\"\\u2026\"" : "\\\"\"");
}

template <class T> void gridjudge_show(const T &value) { gridjudge_as(value, gridjudge_rank<5>()); }
#else
/* Each arm of a _Generic must compile, so an arm sees the value only if it has that arm's type. */
#define GRIDJUDGE_IF(type, value) _Generic((value), type: (value), default: 0)
#define gridjudge_show(value) \
    _Generic((value), \
        _Bool: gridjudge_truth(GRIDJUDGE_IF(_Bool, value)), \
        char: gridjudge_character(GRIDJUDGE_IF(char, value)), \
        short: gridjudge_signed(GRIDJUDGE_IF(short, value)), \
        int: gridjudge_signed(GRIDJUDGE_IF(int, value)), \
        long: gridjudge_signed(GRIDJUDGE_IF(long, value)), \
        long long: gridjudge_signed(GRIDJUDGE_IF(long long, value)), \
        unsigned: gridjudge_unsigned(GRIDJUDGE_IF(unsigned, value)), \
        unsigned long: gridjudge_unsigned(GRIDJUDGE_IF(unsigned long, value)), \
        unsigned long long: gridjudge_unsigned(GRIDJUDGE_IF(unsigned long long, value)), \
        float: gridjudge_real(GRIDJUDGE_IF(float, value)), \
        double: gridjudge_real(GRIDJUDGE_IF(double, value)), \
        default: gridjudge_put("null"))
#endif

/* Macros, as no template takes an array whose length varies. */
#define GRIDJUDGE_EACH(array, index, show) \
    do { \
        signed index, index##_end = gridjudge_open("list", sizeof(array) / sizeof(array)[0]); \
        for (index = 0; index < index##_end; index++) { \
            gridjudge_put(","); \
            show; \
        } \
        gridjudge_close(); \
    } while (0)
#define GRIDJUDGE_NAME(name) gridjudge_put(",\"" #name "\":")
#define GRIDJUDGE_VALUE(name) GRIDJUDGE_NAME(name); gridjudge_show(name)
#define GRIDJUDGE_ARRAY(name) \
    GRIDJUDGE_NAME(name); \
    GRIDJUDGE_EACH(name, gridjudge_i, gridjudge_show(name[gridjudge_i]))
#define GRIDJUDGE_BOARD(name) \
    GRIDJUDGE_NAME(name); \
    GRIDJUDGE_EACH(name, gridjudge_i, GRIDJUDGE_EACH(name[gridjudge_i], gridjudge_j, \
        gridjudge_show(name[gridjudge_i][gridjudge_j])))
#endif
