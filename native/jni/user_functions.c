/* MPI_User_functions that call Java. MPI passes them no context, so each one is compiled with a number of its own. */
#include <jni.h>
#include <stdint.h>

static JavaVM *jvm;
static jclass stubs;
static jmethodID apply;

/* Never inlined, as there would be hundreds of copies. A progress thread of the library is no Java thread yet. */
__attribute__((noinline)) static void call_java(jlong in, jlong in_out, jlong count, jlong type, jint number) {
    JNIEnv *env;
    int foreign = (*jvm)->GetEnv(jvm, (void **)&env, JNI_VERSION_1_8) != JNI_OK;
    if (foreign && (*jvm)->AttachCurrentThreadAsDaemon(jvm, (void **)&env, 0) != JNI_OK) {
        __builtin_trap();
    }
    (*env)->CallStaticVoidMethod(env, stubs, apply, number, in, in_out, count, type);
    if ((*env)->ExceptionCheck(env)) {
        (*env)->FatalError(env, "A reduction failed, so its result would be wrong on every rank.");
    }
    if (foreign) {
        (*jvm)->DetachCurrentThread(jvm);
    }
}

#define SIXTEEN(each, high)                                                                                            \
    each(high##0) each(high##1) each(high##2) each(high##3) each(high##4) each(high##5) each(high##6) each(high##7)    \
    each(high##8) each(high##9) each(high##a) each(high##b) each(high##c) each(high##d) each(high##e) each(high##f)
#define ALL(each)                                                                                                      \
    SIXTEEN(each, 0x0) SIXTEEN(each, 0x1) SIXTEEN(each, 0x2) SIXTEEN(each, 0x3) SIXTEEN(each, 0x4) SIXTEEN(each, 0x5)  \
    SIXTEEN(each, 0x6) SIXTEEN(each, 0x7) SIXTEEN(each, 0x8) SIXTEEN(each, 0x9) SIXTEEN(each, 0xa) SIXTEEN(each, 0xb)  \
    SIXTEEN(each, 0xc) SIXTEEN(each, 0xd) SIXTEEN(each, 0xe) SIXTEEN(each, 0xf)
#define DEFINE(number)                                                                                                 \
    static void function_##number(jlong in, jlong in_out, jlong count, jlong type) {                                   \
        call_java(in, in_out, count, type, number);                                                                    \
    }
#define LIST(number) function_##number,

ALL(DEFINE)
static void (*const functions[])(jlong, jlong, jlong, jlong) = {ALL(LIST)};

/* Returns the function with a number, or 0 past the last one. Java calls it under a lock. */
JNIEXPORT jlong JNICALL Java_org_mpiselect_binding_jni_Stubs_userFunction(JNIEnv *env, jclass owner, jint number) {
    if (!stubs) {
        apply = (*env)->GetStaticMethodID(env, owner, "apply", "(IJJJJ)V");
        if (!apply || (*env)->GetJavaVM(env, &jvm) != JNI_OK || !(stubs = (*env)->NewGlobalRef(env, owner))) {
            return 0;
        }
    }
    return (unsigned)number < sizeof functions / sizeof *functions ? (intptr_t)functions[number] : 0;
}
