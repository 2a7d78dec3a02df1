/* Pins Java arrays, so that MPI can use them without a copy. */
#include <jni.h>
#include <stddef.h>
#include <stdint.h>

JNIEXPORT jlong JNICALL Java_org_mpiselect_binding_ArrayPins_pin(JNIEnv *env, jclass owner, jarray array) {
    return (jlong)(intptr_t)(*env)->GetPrimitiveArrayCritical(env, array, NULL);
}

JNIEXPORT void JNICALL Java_org_mpiselect_binding_ArrayPins_unpin(JNIEnv *env, jclass owner, jarray array,
                                                                  jlong address) {
    (*env)->ReleasePrimitiveArrayCritical(env, array, (void *)(intptr_t)address, 0);
}
