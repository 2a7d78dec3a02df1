/**
 * CUDA device memory as buffers, the epochs in which another library has the GPU, and NCCL.
 *
 * <p>MPI is given a device pointer only where it is known to take one; everything else is staged through pinned host
 * memory. The CUDA driver and NCCL are loaded on first use. Each operation of NCCL is an epoch, whose name describes
 * it, so ranks that disagree find out before NCCL could hang.
 */
package org.mpiselect.runtime.mpi.gpu;
