/**
 * The backend for Java 17 to 21, which calls C through the stubs in {@code native/jni}. It links nothing at run time, so
 * on every Java it also makes the calls that happen only once.
 */
package org.mpiselect.binding.jni;
