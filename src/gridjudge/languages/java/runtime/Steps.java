package gridjudge;

import java.io.FileOutputStream;
import java.io.IOException;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.*;

/** Records the steps of a traced copy. See languages/syntax/stepping.py. */
public final class Steps {
    private static final int MOST_STEPS = 2000, MOST_ITEMS = 40, MOST_INNER_ITEMS = 20;
    private static final int DEEPEST = 3, LONGEST_TEXT = 80;

    private static FileOutputStream file;
    private static int steps;

    /** Names and values take turns. */
    public static synchronized void step(int number, Object[] variables) {
        StringJoiner line = new StringJoiner(",", "[" + number + "," + depth() + ",{", "}]\n");
        for (int i = 0; i < variables.length; i += 2) {
            line.add(quoted((String) variables[i]) + ":" + shown(variables[i + 1], 0));
        }
        try {
            if (file == null) file = new FileOutputStream("gridjudge-trace");
            file.write(line.toString().getBytes("UTF-8"));
        } catch (IOException error) {
            throw new IllegalStateException(error);
        }
        if (++steps > MOST_STEPS) Runtime.getRuntime().halt(0);
    }

    private static int depth() {
        StackTraceElement[] frames = new Throwable().getStackTrace();
        int depth = 0;
        for (StackTraceElement frame : frames) {
            if (Objects.equals(frame.getFileName(), frames[2].getFileName())) depth++;
        }
        return depth;
    }

    private static String shown(Object value, int depth) {
        if (value == null || value instanceof Number || value instanceof Boolean) {
            return quoted(String.valueOf(value));
        }
        if (value instanceof Character) return quoted(character((Character) value));
        if (value instanceof CharSequence) {
            CharSequence text = (CharSequence) value;
            String start = "\"" + text.subSequence(0, Math.min(text.length(), LONGEST_TEXT)) + "\"";
            return quoted(text.length() > LONGEST_TEXT ? start + "\u2026" : start);
        }
        if (depth > DEEPEST) return quoted("\u2026");
        int most = depth == 0 ? MOST_ITEMS : MOST_INNER_ITEMS;
        List<String> items = new ArrayList<>();
        if (value.getClass().isArray()) {
            int length = Array.getLength(value);
            for (int i = 0; i < Math.min(length, most); i++) {
                items.add(shown(Array.get(value, i), depth + 1));
            }
            return container("list", length, items);
        }
        if (value.getClass().getClassLoader() != null) return object(value, depth);
        if (value instanceof Collection) {
            for (Object item : (Collection<?>) value) {
                if (items.size() == most) break;
                items.add(shown(item, depth + 1));
            }
            return container(kindOf(value), ((Collection<?>) value).size(), items);
        }
        if (value instanceof Map) {
            for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
                if (items.size() == most) break;
                items.add(pair(shown(entry.getKey(), depth + 1), shown(entry.getValue(), depth + 1)));
            }
            return container("map", ((Map<?, ?>) value).size(), items);
        }
        return "null";
    }

    private static String character(char value) {
        return value == 0 ? "0" : "'" + value + "'";
    }

    private static String kindOf(Object collection) {
        if (collection instanceof PriorityQueue) return "heap";
        if (collection instanceof Stack) return "stack";
        if (collection instanceof Queue) return "queue";
        return collection instanceof Set ? "set" : "list";
    }

    private static String object(Object value, int depth) {
        List<String> items = new ArrayList<>();
        for (Field field : value.getClass().getDeclaredFields()) {
            if (Modifier.isStatic(field.getModifiers()) || field.isSynthetic()) continue;
            try {
                field.setAccessible(true);
                items.add(pair(quoted(field.getName()), shown(field.get(value), depth + 1)));
            } catch (IllegalAccessException | RuntimeException closed) {
                return "null";
            }
        }
        return container("object", items.size(), items);
    }

    private static String pair(String key, String value) {
        return container("tuple", 2, Arrays.asList(key, value));
    }

    private static String container(String kind, int length, List<String> items) {
        StringJoiner list = new StringJoiner(",", "[", "]").add(quoted(kind)).add("" + length);
        items.forEach(list::add);
        return list.toString();
    }

    private static String quoted(String text) {
        StringBuilder json = new StringBuilder("\"");
        for (char each : text.toCharArray()) {
            boolean isPlain = each >= ' ' && each != '"' && each != '\\';
            json.append(isPlain ? String.valueOf(each) : String.format("\\u%04x", (int) each));
        }
        return json.append('"').toString();
    }
}
