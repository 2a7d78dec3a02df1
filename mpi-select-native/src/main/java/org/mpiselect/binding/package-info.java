/**
 * Loads an MPI library and calls it. {@link org.mpiselect.binding.Native} has every C function of
 * {@code native/neutral_mpi.h}, with handles and pointers as {@code long}, and {@link org.mpiselect.binding.Handle} and
 * {@link org.mpiselect.binding.Constant} have the values that differ between ABIs.
 *
 * <p>It knows ABIs but no vendors, checks no arguments and never chooses a library. A process has one backend and one
 * library, both fixed for its life. The backends are loaded by name, so this package imports none. The sources under
 * {@code src/generated} come from {@code scripts/generate-bindings}, and are never edited.
 */
package org.mpiselect.binding;
