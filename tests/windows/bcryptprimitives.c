/* Windows has this library and Debian's Wine does not. Modules written in Rust need it to load. */
#include <windows.h>
#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) {
    return RtlGenRandom(data, (ULONG) size);
}
