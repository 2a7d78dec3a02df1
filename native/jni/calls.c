/*
 * Calls any C function from Java, through its address. Every argument travels as a 64-bit integer, as in neutral_mpi.h,
 * and a function ignores the arguments that it does not have. So three stubs serve nearly all functions.
 */
#include <jni.h>
#include <stdint.h>

#define STUB(name) JNIEXPORT JNICALL Java_org_mpiselect_binding_jni_Stubs_##name

/* The library's one import. It names no version and no library, so that it binds to whatever the JVM has loaded. */
void *dlsym(void *scope, const char *name);

jlong STUB(find)(JNIEnv *env, jclass owner, jstring name) {
    const char *text = (*env)->GetStringUTFChars(env, name, 0);
    if (!text) {
        return 0;
    }
    void *address = dlsym(0, text);
    (*env)->ReleaseStringUTFChars(env, name, text);
    return (intptr_t)address;
}

jlong STUB(call3)(JNIEnv *env, jclass owner, jlong function, jlong a, jlong b, jlong c) {
    return ((jlong(*)(jlong, jlong, jlong))function)(a, b, c);
}

jlong STUB(call7)(JNIEnv *env, jclass owner, jlong function, jlong a, jlong b, jlong c, jlong d, jlong e, jlong f,
                  jlong g) {
    return ((jlong(*)(jlong, jlong, jlong, jlong, jlong, jlong, jlong))function)(a, b, c, d, e, f, g);
}

jlong STUB(call13)(JNIEnv *env, jclass owner, jlong function, jlong a, jlong b, jlong c, jlong d, jlong e, jlong f,
                   jlong g, jlong h, jlong i, jlong j, jlong k, jlong l, jlong m) {
    return ((jlong(*)(jlong, jlong, jlong, jlong, jlong, jlong, jlong, jlong, jlong, jlong, jlong, jlong,
                      jlong))function)(a, b, c, d, e, f, g, h, i, j, k, l, m);
}

jdouble STUB(callForDouble)(JNIEnv *env, jclass owner, jlong function) { return ((jdouble(*)(void))function)(); }

/* For ncclCommInitRank. Each processor passes a large structure in its own way, so that is left to the compiler. */
struct nccl_id {
    char bytes[128];
};

jint STUB(callWithNcclId)(JNIEnv *env, jclass owner, jlong function, jlong a, jlong b, jlong id, jlong d) {
    return ((jint(*)(jlong, jlong, struct nccl_id, jlong))function)(a, b, *(struct nccl_id *)id, d);
}

jlong STUB(addressOf)(JNIEnv *env, jclass owner, jobject direct) {
    return (intptr_t)(*env)->GetDirectBufferAddress(env, direct);
}

jobject STUB(view)(JNIEnv *env, jclass owner, jlong address, jint bytes) {
    return (*env)->NewDirectByteBuffer(env, (void *)address, bytes);
}
