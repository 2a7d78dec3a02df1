/*
 * A stand-in for libcuda.so.1, so that staging and epochs can be tested without a GPU. It simulates two devices.
 *
 * Its device memory cannot be read or written from the host, so an MPI that is given some crashes, as with a real GPU.
 * With -DREADABLE it can. With -DAWARE the library also answers MPICH's query with yes: preloaded, it makes MPICH look
 * CUDA-aware. With -DNO_CONTEXTS no GPU can be opened.
 * A stream is the address of an int, and busy while that is not 0.
 */
#include <pthread.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

enum { OK = 0, INVALID_VALUE = 1, OUT_OF_MEMORY = 2, INVALID_CONTEXT = 201, NOT_READY = 600 };
enum { DEVICES = 2, BLOCKS = 4096, PAGE = 4096, MOST_PINNED = 64 << 20 };

static struct block {
    char *address, *data;
    size_t size;
    int device;
} blocks[BLOCKS];
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static __thread intptr_t context; /* the device's number plus 1 */

static struct block find(const char *address) {
    struct block found = {0};
    pthread_mutex_lock(&lock);
    for (int i = 0; i < BLOCKS && !found.address; i++) {
        if (address >= blocks[i].address && address < blocks[i].address + blocks[i].size) found = blocks[i];
    }
    pthread_mutex_unlock(&lock);
    return found;
}

/* Returns where the host can reach so many bytes, or NULL if they pass the end of a device block. */
static char *reach(char *address, size_t bytes) {
    struct block block = find(address);
    if (!block.address) return address;
    return address + bytes <= block.address + block.size ? block.data + (address - block.address) : NULL;
}

static int replace(const char *address, struct block with) {
    int i = 0;
    pthread_mutex_lock(&lock);
    while (i < BLOCKS && blocks[i].address != address) i++;
    if (i < BLOCKS) blocks[i] = with;
    pthread_mutex_unlock(&lock);
    return i < BLOCKS ? OK : OUT_OF_MEMORY;
}

static int in_context(int code) { return context ? code : INVALID_CONTEXT; }

int cuInit(int flags) { return OK; }
int cuDeviceGetCount(int *count) { return *count = DEVICES, OK; }
int cuDeviceGet(int *device, int ordinal) { return *device = ordinal, OK; }
int cuDeviceGetName(char *name, int length, int device) { return snprintf(name, length, "stand-in"), OK; }
#ifdef NO_CONTEXTS
int cuDevicePrimaryCtxRetain(intptr_t *made, int device) { return INVALID_VALUE; }
#else
int cuDevicePrimaryCtxRetain(intptr_t *made, int device) { return *made = device + 1, OK; }
#endif
int cuCtxGetCurrent(intptr_t *current) { return *current = context, OK; }
int cuCtxSetCurrent(intptr_t wanted) { return context = wanted, OK; }
int cuCtxGetDevice(int *device) { return *device = context - 1, in_context(OK); }
int cuCtxSynchronize(void) { return in_context(OK); }
int cuStreamCreate(void **stream, int flags) { return *stream = calloc(1, sizeof(int)), in_context(OK); }
int cuStreamDestroy_v2(void *stream) { return free(stream), in_context(OK); }
int cuStreamSynchronize(void *stream) { return in_context(OK); }
int cuStreamQuery(volatile int *stream) { return !stream ? in_context(OK) : *stream ? NOT_READY : OK; }
int cuMemFreeHost(void *address) { return free(address), in_context(OK); }

int cuGetErrorName(int code, const char **name) {
    *name = "CUDA_ERROR_OUT_OF_MEMORY";
    return code == OUT_OF_MEMORY ? OK : INVALID_VALUE;
}

int cuMemHostAlloc(void **address, size_t bytes, int flags) {
    return in_context(bytes <= MOST_PINNED && (*address = malloc(bytes)) ? OK : OUT_OF_MEMORY);
}

int cuMemAlloc_v2(char **address, size_t bytes) {
    size_t half = (bytes + PAGE - 1) / PAGE * PAGE;
    char *memory = mmap(NULL, 2 * half, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED) return OUT_OF_MEMORY;
    struct block block = {*address = memory, memory, bytes, context - 1};
#if !defined(AWARE) && !defined(READABLE)
    mprotect(memory, half, PROT_NONE);
    block.data += half;
#endif
    memset(block.data, 0xa5, bytes);
    return in_context(replace(NULL, block));
}

int cuMemFree_v2(char *address) {
    struct block block = find(address);
    if (block.address != address) return INVALID_VALUE;
    replace(address, (struct block){0});
    munmap(address, 2 * ((block.size + PAGE - 1) / PAGE * PAGE));
    return in_context(OK);
}

int cuMemsetD8Async(char *address, int value, size_t bytes, void *stream) {
    memset(reach(address, bytes), value, bytes);
    return in_context(OK);
}

int cuMemcpyAsync(char *target, char *source, size_t bytes, void *stream) {
    char *to = reach(target, bytes), *from = reach(source, bytes);
    if (!to || !from) return INVALID_VALUE;
    memcpy(to, from, bytes);
    return in_context(OK);
}

int cuPointerGetAttribute(void *value, int attribute, char *address) {
    struct block block = find(address);
    if (!block.address) return INVALID_VALUE;
    switch (attribute) {
    case 2: return *(int *)value = 2, OK; /* the memory type is "device" */
    case 8: return *(int *)value = 0, OK; /* it is not managed */
    case 9: return *(int *)value = block.device, OK;
    case 11: return *(char **)value = block.address, OK;
    case 12: return *(size_t *)value = block.size, OK;
    default: return INVALID_VALUE;
    }
}

#ifdef AWARE
int MPIX_GPU_query_support(int kind, int *supported) { return *supported = kind == 0, OK; }
#endif
