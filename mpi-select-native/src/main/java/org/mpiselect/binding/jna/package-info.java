/**
 * The backend that calls C through JNA, for where neither FFM nor the jar's own library can be used.
 *
 * <p>No other package uses JNA or imports this one, so JNA stays unloaded beside the other backends. Each function is
 * linked when it is first called, because a library may lack some.
 */
package org.mpiselect.binding.jna;
