// Mbed TLS's source of randomness in a browser, where getentropy is crypto.getRandomValues.
#include <unistd.h>

int mbedtls_hardware_poll(void* context, unsigned char* output, size_t wanted, size_t* given) {
    *given = wanted;
    return getentropy(output, wanted);
}
