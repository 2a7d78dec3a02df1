/**
 * The codec that follows a declared Java type. It needs no MPI, and serves drivers as well as ranks.
 *
 * <p>The bytes name no class: the reader builds only what its own type declares. They are a checksum of that type and
 * then the value, in little-endian order. A reference starts with a byte that tells whether it is null, and a string,
 * array or collection has its length as an {@code int}.
 */
package org.mpiselect.runtime.codec;
