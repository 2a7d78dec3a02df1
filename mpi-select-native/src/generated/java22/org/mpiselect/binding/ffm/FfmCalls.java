// Generated from native/neutral_mpi.h by scripts/generate-bindings. Do not edit.

package org.mpiselect.binding.ffm;

final class FfmCalls implements org.mpiselect.binding.NativeCalls {
    @Override
    public long dlopen(long path, int flags) {
        return NeutralMpi.dlopen(path, flags);
    }

    @Override
    public long dlerror() {
        return NeutralMpi.dlerror();
    }

    @Override
    public int setenv(long name, long value, int overwrite) {
        return NeutralMpi.setenv(name, value, overwrite);
    }

    @Override
    public int unsetenv(long name) {
        return NeutralMpi.unsetenv(name);
    }

    @Override
    public long getenv(long name) {
        return NeutralMpi.getenv(name);
    }

    @Override
    public int sigaction(int signal, long action, long previous) {
        return NeutralMpi.sigaction(signal, action, previous);
    }

    @Override
    public long malloc(long size) {
        return NeutralMpi.malloc(size);
    }

    @Override
    public long aligned_alloc(long alignment, long size) {
        return NeutralMpi.aligned_alloc(alignment, size);
    }

    @Override
    public void free(long memory) {
        NeutralMpi.free(memory);
    }

    @Override
    public long mmap(long hint, long size, int protection, int flags, int descriptor, long offset) {
        return NeutralMpi.mmap(hint, size, protection, flags, descriptor, offset);
    }

    @Override
    public int munmap(long memory, long size) {
        return NeutralMpi.munmap(memory, size);
    }

    @Override
    public int madvise(long memory, long size, int advice) {
        return NeutralMpi.madvise(memory, size, advice);
    }

    @Override
    public long memmove(long target, long source, long size) {
        return NeutralMpi.memmove(target, source, size);
    }

    @Override
    public long memset(long target, int value, long size) {
        return NeutralMpi.memset(target, value, size);
    }

    @Override
    public int MPI_Get_library_version(long text, long length) {
        return NeutralMpi.MPI_Get_library_version(text, length);
    }

    @Override
    public int MPI_Abi_get_version(long major, long minor) {
        return NeutralMpi.MPI_Abi_get_version(major, minor);
    }

    @Override
    public int MPI_Initialized(long flag) {
        return NeutralMpi.MPI_Initialized(flag);
    }

    @Override
    public int MPI_Finalized(long flag) {
        return NeutralMpi.MPI_Finalized(flag);
    }

    @Override
    public int MPI_Init_thread(long argc, long argv, int required, long provided) {
        return NeutralMpi.MPI_Init_thread(argc, argv, required, provided);
    }

    @Override
    public int MPI_Query_thread(long provided) {
        return NeutralMpi.MPI_Query_thread(provided);
    }

    @Override
    public int MPI_Is_thread_main(long flag) {
        return NeutralMpi.MPI_Is_thread_main(flag);
    }

    @Override
    public int MPI_Finalize() {
        return NeutralMpi.MPI_Finalize();
    }

    @Override
    public int MPI_Abort(long comm, int status) {
        return NeutralMpi.MPI_Abort(comm, status);
    }

    @Override
    public int MPI_Get_processor_name(long name, long length) {
        return NeutralMpi.MPI_Get_processor_name(name, length);
    }

    @Override
    public double MPI_Wtime() {
        return NeutralMpi.MPI_Wtime();
    }

    @Override
    public double MPI_Wtick() {
        return NeutralMpi.MPI_Wtick();
    }

    @Override
    public int MPI_Error_class(int code, long errorClass) {
        return NeutralMpi.MPI_Error_class(code, errorClass);
    }

    @Override
    public int MPI_Error_string(int code, long text, long length) {
        return NeutralMpi.MPI_Error_string(code, text, length);
    }

    @Override
    public int MPIX_Query_cuda_support() {
        return NeutralMpi.MPIX_Query_cuda_support();
    }

    @Override
    public int MPIX_GPU_query_support(int kind, long supported) {
        return NeutralMpi.MPIX_GPU_query_support(kind, supported);
    }

    @Override
    public int MPI_Send(long buffer, int count, long type, int destination, int tag, long comm) {
        return NeutralMpi.MPI_Send(buffer, count, type, destination, tag, comm);
    }

    @Override
    public int MPI_Isend(long buffer, int count, long type, int destination, int tag, long comm, long request) {
        return NeutralMpi.MPI_Isend(buffer, count, type, destination, tag, comm, request);
    }

    @Override
    public int MPI_Send_init(long buffer, int count, long type, int destination, int tag, long comm, long request) {
        return NeutralMpi.MPI_Send_init(buffer, count, type, destination, tag, comm, request);
    }

    @Override
    public int MPI_Ssend(long buffer, int count, long type, int destination, int tag, long comm) {
        return NeutralMpi.MPI_Ssend(buffer, count, type, destination, tag, comm);
    }

    @Override
    public int MPI_Issend(long buffer, int count, long type, int destination, int tag, long comm, long request) {
        return NeutralMpi.MPI_Issend(buffer, count, type, destination, tag, comm, request);
    }

    @Override
    public int MPI_Ssend_init(long buffer, int count, long type, int destination, int tag, long comm, long request) {
        return NeutralMpi.MPI_Ssend_init(buffer, count, type, destination, tag, comm, request);
    }

    @Override
    public int MPI_Bsend(long buffer, int count, long type, int destination, int tag, long comm) {
        return NeutralMpi.MPI_Bsend(buffer, count, type, destination, tag, comm);
    }

    @Override
    public int MPI_Ibsend(long buffer, int count, long type, int destination, int tag, long comm, long request) {
        return NeutralMpi.MPI_Ibsend(buffer, count, type, destination, tag, comm, request);
    }

    @Override
    public int MPI_Bsend_init(long buffer, int count, long type, int destination, int tag, long comm, long request) {
        return NeutralMpi.MPI_Bsend_init(buffer, count, type, destination, tag, comm, request);
    }

    @Override
    public int MPI_Rsend(long buffer, int count, long type, int destination, int tag, long comm) {
        return NeutralMpi.MPI_Rsend(buffer, count, type, destination, tag, comm);
    }

    @Override
    public int MPI_Irsend(long buffer, int count, long type, int destination, int tag, long comm, long request) {
        return NeutralMpi.MPI_Irsend(buffer, count, type, destination, tag, comm, request);
    }

    @Override
    public int MPI_Rsend_init(long buffer, int count, long type, int destination, int tag, long comm, long request) {
        return NeutralMpi.MPI_Rsend_init(buffer, count, type, destination, tag, comm, request);
    }

    @Override
    public int MPI_Recv(long buffer, int count, long type, int source, int tag, long comm, long status) {
        return NeutralMpi.MPI_Recv(buffer, count, type, source, tag, comm, status);
    }

    @Override
    public int MPI_Irecv(long buffer, int count, long type, int source, int tag, long comm, long request) {
        return NeutralMpi.MPI_Irecv(buffer, count, type, source, tag, comm, request);
    }

    @Override
    public int MPI_Recv_init(long buffer, int count, long type, int source, int tag, long comm, long request) {
        return NeutralMpi.MPI_Recv_init(buffer, count, type, source, tag, comm, request);
    }

    @Override
    public int MPI_Sendrecv(long send, int sendCount, long sendType, int destination, int sendTag, long receive, int receiveCount, long receiveType, int source, int receiveTag, long comm, long status) {
        return NeutralMpi.MPI_Sendrecv(send, sendCount, sendType, destination, sendTag, receive, receiveCount, receiveType, source, receiveTag, comm, status);
    }

    @Override
    public int MPI_Iprobe(int source, int tag, long comm, long flag, long status) {
        return NeutralMpi.MPI_Iprobe(source, tag, comm, flag, status);
    }

    @Override
    public int MPI_Mprobe(int source, int tag, long comm, long message, long status) {
        return NeutralMpi.MPI_Mprobe(source, tag, comm, message, status);
    }

    @Override
    public int MPI_Improbe(int source, int tag, long comm, long flag, long message, long status) {
        return NeutralMpi.MPI_Improbe(source, tag, comm, flag, message, status);
    }

    @Override
    public int MPI_Mrecv(long buffer, int count, long type, long message, long status) {
        return NeutralMpi.MPI_Mrecv(buffer, count, type, message, status);
    }

    @Override
    public int MPI_Imrecv(long buffer, int count, long type, long message, long request) {
        return NeutralMpi.MPI_Imrecv(buffer, count, type, message, request);
    }

    @Override
    public int MPI_Buffer_attach(long buffer, int size) {
        return NeutralMpi.MPI_Buffer_attach(buffer, size);
    }

    @Override
    public int MPI_Buffer_detach(long buffer, long size) {
        return NeutralMpi.MPI_Buffer_detach(buffer, size);
    }

    @Override
    public int MPI_Wait(long request, long status) {
        return NeutralMpi.MPI_Wait(request, status);
    }

    @Override
    public int MPI_Waitsome(int count, long requests, long ended, long indices, long statuses) {
        return NeutralMpi.MPI_Waitsome(count, requests, ended, indices, statuses);
    }

    @Override
    public int MPI_Testsome(int count, long requests, long ended, long indices, long statuses) {
        return NeutralMpi.MPI_Testsome(count, requests, ended, indices, statuses);
    }

    @Override
    public int MPI_Test(long request, long flag, long status) {
        return NeutralMpi.MPI_Test(request, flag, status);
    }

    @Override
    public int MPI_Testall(int count, long requests, long flag, long statuses) {
        return NeutralMpi.MPI_Testall(count, requests, flag, statuses);
    }

    @Override
    public int MPI_Start(long request) {
        return NeutralMpi.MPI_Start(request);
    }

    @Override
    public int MPI_Cancel(long request) {
        return NeutralMpi.MPI_Cancel(request);
    }

    @Override
    public int MPI_Request_free(long request) {
        return NeutralMpi.MPI_Request_free(request);
    }

    @Override
    public int MPI_Test_cancelled(long status, long flag) {
        return NeutralMpi.MPI_Test_cancelled(status, flag);
    }

    @Override
    public int MPI_Get_elements_x(long status, long type, long count) {
        return NeutralMpi.MPI_Get_elements_x(status, type, count);
    }

    @Override
    public int MPI_Barrier(long comm) {
        return NeutralMpi.MPI_Barrier(comm);
    }

    @Override
    public int MPI_Ibarrier(long comm, long request) {
        return NeutralMpi.MPI_Ibarrier(comm, request);
    }

    @Override
    public int MPI_Barrier_init(long comm, long info, long request) {
        return NeutralMpi.MPI_Barrier_init(comm, info, request);
    }

    @Override
    public int MPI_Bcast(long buffer, int count, long type, int root, long comm) {
        return NeutralMpi.MPI_Bcast(buffer, count, type, root, comm);
    }

    @Override
    public int MPI_Ibcast(long buffer, int count, long type, int root, long comm, long request) {
        return NeutralMpi.MPI_Ibcast(buffer, count, type, root, comm, request);
    }

    @Override
    public int MPI_Bcast_init(long buffer, int count, long type, int root, long comm, long info, long request) {
        return NeutralMpi.MPI_Bcast_init(buffer, count, type, root, comm, info, request);
    }

    @Override
    public int MPI_Gather(long send, int sendCount, long sendType, long receive, int receiveCount, long receiveType, int root, long comm) {
        return NeutralMpi.MPI_Gather(send, sendCount, sendType, receive, receiveCount, receiveType, root, comm);
    }

    @Override
    public int MPI_Igather(long send, int sendCount, long sendType, long receive, int receiveCount, long receiveType, int root, long comm, long request) {
        return NeutralMpi.MPI_Igather(send, sendCount, sendType, receive, receiveCount, receiveType, root, comm, request);
    }

    @Override
    public int MPI_Gather_init(long send, int sendCount, long sendType, long receive, int receiveCount, long receiveType, int root, long comm, long info, long request) {
        return NeutralMpi.MPI_Gather_init(send, sendCount, sendType, receive, receiveCount, receiveType, root, comm, info, request);
    }

    @Override
    public int MPI_Gatherv(long send, int sendCount, long sendType, long receive, long receiveCounts, long receiveOffsets, long receiveType, int root, long comm) {
        return NeutralMpi.MPI_Gatherv(send, sendCount, sendType, receive, receiveCounts, receiveOffsets, receiveType, root, comm);
    }

    @Override
    public int MPI_Igatherv(long send, int sendCount, long sendType, long receive, long receiveCounts, long receiveOffsets, long receiveType, int root, long comm, long request) {
        return NeutralMpi.MPI_Igatherv(send, sendCount, sendType, receive, receiveCounts, receiveOffsets, receiveType, root, comm, request);
    }

    @Override
    public int MPI_Gatherv_init(long send, int sendCount, long sendType, long receive, long receiveCounts, long receiveOffsets, long receiveType, int root, long comm, long info, long request) {
        return NeutralMpi.MPI_Gatherv_init(send, sendCount, sendType, receive, receiveCounts, receiveOffsets, receiveType, root, comm, info, request);
    }

    @Override
    public int MPI_Scatter(long send, int sendCount, long sendType, long receive, int receiveCount, long receiveType, int root, long comm) {
        return NeutralMpi.MPI_Scatter(send, sendCount, sendType, receive, receiveCount, receiveType, root, comm);
    }

    @Override
    public int MPI_Iscatter(long send, int sendCount, long sendType, long receive, int receiveCount, long receiveType, int root, long comm, long request) {
        return NeutralMpi.MPI_Iscatter(send, sendCount, sendType, receive, receiveCount, receiveType, root, comm, request);
    }

    @Override
    public int MPI_Scatter_init(long send, int sendCount, long sendType, long receive, int receiveCount, long receiveType, int root, long comm, long info, long request) {
        return NeutralMpi.MPI_Scatter_init(send, sendCount, sendType, receive, receiveCount, receiveType, root, comm, info, request);
    }

    @Override
    public int MPI_Scatterv(long send, long sendCounts, long sendOffsets, long sendType, long receive, int receiveCount, long receiveType, int root, long comm) {
        return NeutralMpi.MPI_Scatterv(send, sendCounts, sendOffsets, sendType, receive, receiveCount, receiveType, root, comm);
    }

    @Override
    public int MPI_Iscatterv(long send, long sendCounts, long sendOffsets, long sendType, long receive, int receiveCount, long receiveType, int root, long comm, long request) {
        return NeutralMpi.MPI_Iscatterv(send, sendCounts, sendOffsets, sendType, receive, receiveCount, receiveType, root, comm, request);
    }

    @Override
    public int MPI_Scatterv_init(long send, long sendCounts, long sendOffsets, long sendType, long receive, int receiveCount, long receiveType, int root, long comm, long info, long request) {
        return NeutralMpi.MPI_Scatterv_init(send, sendCounts, sendOffsets, sendType, receive, receiveCount, receiveType, root, comm, info, request);
    }

    @Override
    public int MPI_Allgather(long send, int sendCount, long sendType, long receive, int receiveCount, long receiveType, long comm) {
        return NeutralMpi.MPI_Allgather(send, sendCount, sendType, receive, receiveCount, receiveType, comm);
    }

    @Override
    public int MPI_Iallgather(long send, int sendCount, long sendType, long receive, int receiveCount, long receiveType, long comm, long request) {
        return NeutralMpi.MPI_Iallgather(send, sendCount, sendType, receive, receiveCount, receiveType, comm, request);
    }

    @Override
    public int MPI_Allgather_init(long send, int sendCount, long sendType, long receive, int receiveCount, long receiveType, long comm, long info, long request) {
        return NeutralMpi.MPI_Allgather_init(send, sendCount, sendType, receive, receiveCount, receiveType, comm, info, request);
    }

    @Override
    public int MPI_Allgatherv(long send, int sendCount, long sendType, long receive, long receiveCounts, long receiveOffsets, long receiveType, long comm) {
        return NeutralMpi.MPI_Allgatherv(send, sendCount, sendType, receive, receiveCounts, receiveOffsets, receiveType, comm);
    }

    @Override
    public int MPI_Iallgatherv(long send, int sendCount, long sendType, long receive, long receiveCounts, long receiveOffsets, long receiveType, long comm, long request) {
        return NeutralMpi.MPI_Iallgatherv(send, sendCount, sendType, receive, receiveCounts, receiveOffsets, receiveType, comm, request);
    }

    @Override
    public int MPI_Allgatherv_init(long send, int sendCount, long sendType, long receive, long receiveCounts, long receiveOffsets, long receiveType, long comm, long info, long request) {
        return NeutralMpi.MPI_Allgatherv_init(send, sendCount, sendType, receive, receiveCounts, receiveOffsets, receiveType, comm, info, request);
    }

    @Override
    public int MPI_Alltoall(long send, int sendCount, long sendType, long receive, int receiveCount, long receiveType, long comm) {
        return NeutralMpi.MPI_Alltoall(send, sendCount, sendType, receive, receiveCount, receiveType, comm);
    }

    @Override
    public int MPI_Ialltoall(long send, int sendCount, long sendType, long receive, int receiveCount, long receiveType, long comm, long request) {
        return NeutralMpi.MPI_Ialltoall(send, sendCount, sendType, receive, receiveCount, receiveType, comm, request);
    }

    @Override
    public int MPI_Alltoall_init(long send, int sendCount, long sendType, long receive, int receiveCount, long receiveType, long comm, long info, long request) {
        return NeutralMpi.MPI_Alltoall_init(send, sendCount, sendType, receive, receiveCount, receiveType, comm, info, request);
    }

    @Override
    public int MPI_Alltoallv(long send, long sendCounts, long sendOffsets, long sendType, long receive, long receiveCounts, long receiveOffsets, long receiveType, long comm) {
        return NeutralMpi.MPI_Alltoallv(send, sendCounts, sendOffsets, sendType, receive, receiveCounts, receiveOffsets, receiveType, comm);
    }

    @Override
    public int MPI_Ialltoallv(long send, long sendCounts, long sendOffsets, long sendType, long receive, long receiveCounts, long receiveOffsets, long receiveType, long comm, long request) {
        return NeutralMpi.MPI_Ialltoallv(send, sendCounts, sendOffsets, sendType, receive, receiveCounts, receiveOffsets, receiveType, comm, request);
    }

    @Override
    public int MPI_Alltoallv_init(long send, long sendCounts, long sendOffsets, long sendType, long receive, long receiveCounts, long receiveOffsets, long receiveType, long comm, long info, long request) {
        return NeutralMpi.MPI_Alltoallv_init(send, sendCounts, sendOffsets, sendType, receive, receiveCounts, receiveOffsets, receiveType, comm, info, request);
    }

    @Override
    public int MPI_Alltoallw(long send, long sendCounts, long sendOffsets, long sendTypes, long receive, long receiveCounts, long receiveOffsets, long receiveTypes, long comm) {
        return NeutralMpi.MPI_Alltoallw(send, sendCounts, sendOffsets, sendTypes, receive, receiveCounts, receiveOffsets, receiveTypes, comm);
    }

    @Override
    public int MPI_Ialltoallw(long send, long sendCounts, long sendOffsets, long sendTypes, long receive, long receiveCounts, long receiveOffsets, long receiveTypes, long comm, long request) {
        return NeutralMpi.MPI_Ialltoallw(send, sendCounts, sendOffsets, sendTypes, receive, receiveCounts, receiveOffsets, receiveTypes, comm, request);
    }

    @Override
    public int MPI_Alltoallw_init(long send, long sendCounts, long sendOffsets, long sendTypes, long receive, long receiveCounts, long receiveOffsets, long receiveTypes, long comm, long info, long request) {
        return NeutralMpi.MPI_Alltoallw_init(send, sendCounts, sendOffsets, sendTypes, receive, receiveCounts, receiveOffsets, receiveTypes, comm, info, request);
    }

    @Override
    public int MPI_Reduce(long send, long receive, int count, long type, long op, int root, long comm) {
        return NeutralMpi.MPI_Reduce(send, receive, count, type, op, root, comm);
    }

    @Override
    public int MPI_Ireduce(long send, long receive, int count, long type, long op, int root, long comm, long request) {
        return NeutralMpi.MPI_Ireduce(send, receive, count, type, op, root, comm, request);
    }

    @Override
    public int MPI_Reduce_init(long send, long receive, int count, long type, long op, int root, long comm, long info, long request) {
        return NeutralMpi.MPI_Reduce_init(send, receive, count, type, op, root, comm, info, request);
    }

    @Override
    public int MPI_Allreduce(long send, long receive, int count, long type, long op, long comm) {
        return NeutralMpi.MPI_Allreduce(send, receive, count, type, op, comm);
    }

    @Override
    public int MPI_Iallreduce(long send, long receive, int count, long type, long op, long comm, long request) {
        return NeutralMpi.MPI_Iallreduce(send, receive, count, type, op, comm, request);
    }

    @Override
    public int MPI_Allreduce_init(long send, long receive, int count, long type, long op, long comm, long info, long request) {
        return NeutralMpi.MPI_Allreduce_init(send, receive, count, type, op, comm, info, request);
    }

    @Override
    public int MPI_Scan(long send, long receive, int count, long type, long op, long comm) {
        return NeutralMpi.MPI_Scan(send, receive, count, type, op, comm);
    }

    @Override
    public int MPI_Iscan(long send, long receive, int count, long type, long op, long comm, long request) {
        return NeutralMpi.MPI_Iscan(send, receive, count, type, op, comm, request);
    }

    @Override
    public int MPI_Scan_init(long send, long receive, int count, long type, long op, long comm, long info, long request) {
        return NeutralMpi.MPI_Scan_init(send, receive, count, type, op, comm, info, request);
    }

    @Override
    public int MPI_Exscan(long send, long receive, int count, long type, long op, long comm) {
        return NeutralMpi.MPI_Exscan(send, receive, count, type, op, comm);
    }

    @Override
    public int MPI_Iexscan(long send, long receive, int count, long type, long op, long comm, long request) {
        return NeutralMpi.MPI_Iexscan(send, receive, count, type, op, comm, request);
    }

    @Override
    public int MPI_Exscan_init(long send, long receive, int count, long type, long op, long comm, long info, long request) {
        return NeutralMpi.MPI_Exscan_init(send, receive, count, type, op, comm, info, request);
    }

    @Override
    public int MPI_Reduce_scatter_block(long send, long receive, int count, long type, long op, long comm) {
        return NeutralMpi.MPI_Reduce_scatter_block(send, receive, count, type, op, comm);
    }

    @Override
    public int MPI_Ireduce_scatter_block(long send, long receive, int count, long type, long op, long comm, long request) {
        return NeutralMpi.MPI_Ireduce_scatter_block(send, receive, count, type, op, comm, request);
    }

    @Override
    public int MPI_Reduce_scatter_block_init(long send, long receive, int count, long type, long op, long comm, long info, long request) {
        return NeutralMpi.MPI_Reduce_scatter_block_init(send, receive, count, type, op, comm, info, request);
    }

    @Override
    public int MPI_Reduce_scatter(long send, long receive, long counts, long type, long op, long comm) {
        return NeutralMpi.MPI_Reduce_scatter(send, receive, counts, type, op, comm);
    }

    @Override
    public int MPI_Ireduce_scatter(long send, long receive, long counts, long type, long op, long comm, long request) {
        return NeutralMpi.MPI_Ireduce_scatter(send, receive, counts, type, op, comm, request);
    }

    @Override
    public int MPI_Reduce_scatter_init(long send, long receive, long counts, long type, long op, long comm, long info, long request) {
        return NeutralMpi.MPI_Reduce_scatter_init(send, receive, counts, type, op, comm, info, request);
    }

    @Override
    public int MPI_Neighbor_allgather(long send, int sendCount, long sendType, long receive, int receiveCount, long receiveType, long comm) {
        return NeutralMpi.MPI_Neighbor_allgather(send, sendCount, sendType, receive, receiveCount, receiveType, comm);
    }

    @Override
    public int MPI_Ineighbor_allgather(long send, int sendCount, long sendType, long receive, int receiveCount, long receiveType, long comm, long request) {
        return NeutralMpi.MPI_Ineighbor_allgather(send, sendCount, sendType, receive, receiveCount, receiveType, comm, request);
    }

    @Override
    public int MPI_Neighbor_allgather_init(long send, int sendCount, long sendType, long receive, int receiveCount, long receiveType, long comm, long info, long request) {
        return NeutralMpi.MPI_Neighbor_allgather_init(send, sendCount, sendType, receive, receiveCount, receiveType, comm, info, request);
    }

    @Override
    public int MPI_Neighbor_allgatherv(long send, int sendCount, long sendType, long receive, long receiveCounts, long receiveOffsets, long receiveType, long comm) {
        return NeutralMpi.MPI_Neighbor_allgatherv(send, sendCount, sendType, receive, receiveCounts, receiveOffsets, receiveType, comm);
    }

    @Override
    public int MPI_Ineighbor_allgatherv(long send, int sendCount, long sendType, long receive, long receiveCounts, long receiveOffsets, long receiveType, long comm, long request) {
        return NeutralMpi.MPI_Ineighbor_allgatherv(send, sendCount, sendType, receive, receiveCounts, receiveOffsets, receiveType, comm, request);
    }

    @Override
    public int MPI_Neighbor_allgatherv_init(long send, int sendCount, long sendType, long receive, long receiveCounts, long receiveOffsets, long receiveType, long comm, long info, long request) {
        return NeutralMpi.MPI_Neighbor_allgatherv_init(send, sendCount, sendType, receive, receiveCounts, receiveOffsets, receiveType, comm, info, request);
    }

    @Override
    public int MPI_Neighbor_alltoall(long send, int sendCount, long sendType, long receive, int receiveCount, long receiveType, long comm) {
        return NeutralMpi.MPI_Neighbor_alltoall(send, sendCount, sendType, receive, receiveCount, receiveType, comm);
    }

    @Override
    public int MPI_Ineighbor_alltoall(long send, int sendCount, long sendType, long receive, int receiveCount, long receiveType, long comm, long request) {
        return NeutralMpi.MPI_Ineighbor_alltoall(send, sendCount, sendType, receive, receiveCount, receiveType, comm, request);
    }

    @Override
    public int MPI_Neighbor_alltoall_init(long send, int sendCount, long sendType, long receive, int receiveCount, long receiveType, long comm, long info, long request) {
        return NeutralMpi.MPI_Neighbor_alltoall_init(send, sendCount, sendType, receive, receiveCount, receiveType, comm, info, request);
    }

    @Override
    public int MPI_Neighbor_alltoallv(long send, long sendCounts, long sendOffsets, long sendType, long receive, long receiveCounts, long receiveOffsets, long receiveType, long comm) {
        return NeutralMpi.MPI_Neighbor_alltoallv(send, sendCounts, sendOffsets, sendType, receive, receiveCounts, receiveOffsets, receiveType, comm);
    }

    @Override
    public int MPI_Ineighbor_alltoallv(long send, long sendCounts, long sendOffsets, long sendType, long receive, long receiveCounts, long receiveOffsets, long receiveType, long comm, long request) {
        return NeutralMpi.MPI_Ineighbor_alltoallv(send, sendCounts, sendOffsets, sendType, receive, receiveCounts, receiveOffsets, receiveType, comm, request);
    }

    @Override
    public int MPI_Neighbor_alltoallv_init(long send, long sendCounts, long sendOffsets, long sendType, long receive, long receiveCounts, long receiveOffsets, long receiveType, long comm, long info, long request) {
        return NeutralMpi.MPI_Neighbor_alltoallv_init(send, sendCounts, sendOffsets, sendType, receive, receiveCounts, receiveOffsets, receiveType, comm, info, request);
    }

    @Override
    public int MPI_Neighbor_alltoallw(long send, long sendCounts, long sendOffsets, long sendTypes, long receive, long receiveCounts, long receiveOffsets, long receiveTypes, long comm) {
        return NeutralMpi.MPI_Neighbor_alltoallw(send, sendCounts, sendOffsets, sendTypes, receive, receiveCounts, receiveOffsets, receiveTypes, comm);
    }

    @Override
    public int MPI_Ineighbor_alltoallw(long send, long sendCounts, long sendOffsets, long sendTypes, long receive, long receiveCounts, long receiveOffsets, long receiveTypes, long comm, long request) {
        return NeutralMpi.MPI_Ineighbor_alltoallw(send, sendCounts, sendOffsets, sendTypes, receive, receiveCounts, receiveOffsets, receiveTypes, comm, request);
    }

    @Override
    public int MPI_Neighbor_alltoallw_init(long send, long sendCounts, long sendOffsets, long sendTypes, long receive, long receiveCounts, long receiveOffsets, long receiveTypes, long comm, long info, long request) {
        return NeutralMpi.MPI_Neighbor_alltoallw_init(send, sendCounts, sendOffsets, sendTypes, receive, receiveCounts, receiveOffsets, receiveTypes, comm, info, request);
    }

    @Override
    public int MPI_Neighbor_alltoallw_c(long send, long sendCounts, long sendOffsets, long sendTypes, long receive, long receiveCounts, long receiveOffsets, long receiveTypes, long comm) {
        return NeutralMpi.MPI_Neighbor_alltoallw_c(send, sendCounts, sendOffsets, sendTypes, receive, receiveCounts, receiveOffsets, receiveTypes, comm);
    }

    @Override
    public int MPI_Ineighbor_alltoallw_c(long send, long sendCounts, long sendOffsets, long sendTypes, long receive, long receiveCounts, long receiveOffsets, long receiveTypes, long comm, long request) {
        return NeutralMpi.MPI_Ineighbor_alltoallw_c(send, sendCounts, sendOffsets, sendTypes, receive, receiveCounts, receiveOffsets, receiveTypes, comm, request);
    }

    @Override
    public int MPI_Neighbor_alltoallw_init_c(long send, long sendCounts, long sendOffsets, long sendTypes, long receive, long receiveCounts, long receiveOffsets, long receiveTypes, long comm, long info, long request) {
        return NeutralMpi.MPI_Neighbor_alltoallw_init_c(send, sendCounts, sendOffsets, sendTypes, receive, receiveCounts, receiveOffsets, receiveTypes, comm, info, request);
    }

    @Override
    public int MPI_Allreduce_c(long send, long receive, long count, long type, long op, long comm) {
        return NeutralMpi.MPI_Allreduce_c(send, receive, count, type, op, comm);
    }

    @Override
    public int MPI_Reduce_local(long in, long inOut, int count, long type, long op) {
        return NeutralMpi.MPI_Reduce_local(in, inOut, count, type, op);
    }

    @Override
    public int MPI_Op_create(long function, int commutative, long op) {
        return NeutralMpi.MPI_Op_create(function, commutative, op);
    }

    @Override
    public int MPI_Type_contiguous(int count, long oldType, long type) {
        return NeutralMpi.MPI_Type_contiguous(count, oldType, type);
    }

    @Override
    public int MPI_Type_create_hvector(int count, int blockLength, long stride, long oldType, long type) {
        return NeutralMpi.MPI_Type_create_hvector(count, blockLength, stride, oldType, type);
    }

    @Override
    public int MPI_Type_create_hindexed(int count, long blockLengths, long offsets, long oldType, long type) {
        return NeutralMpi.MPI_Type_create_hindexed(count, blockLengths, offsets, oldType, type);
    }

    @Override
    public int MPI_Type_create_struct(int count, long blockLengths, long offsets, long types, long type) {
        return NeutralMpi.MPI_Type_create_struct(count, blockLengths, offsets, types, type);
    }

    @Override
    public int MPI_Type_create_resized(long oldType, long lowerBound, long extent, long type) {
        return NeutralMpi.MPI_Type_create_resized(oldType, lowerBound, extent, type);
    }

    @Override
    public int MPI_Type_commit(long type) {
        return NeutralMpi.MPI_Type_commit(type);
    }

    @Override
    public int MPI_Type_free(long type) {
        return NeutralMpi.MPI_Type_free(type);
    }

    @Override
    public int MPI_Type_get_extent_x(long type, long lowerBound, long extent) {
        return NeutralMpi.MPI_Type_get_extent_x(type, lowerBound, extent);
    }

    @Override
    public int MPI_Comm_rank(long comm, long rank) {
        return NeutralMpi.MPI_Comm_rank(comm, rank);
    }

    @Override
    public int MPI_Comm_size(long comm, long size) {
        return NeutralMpi.MPI_Comm_size(comm, size);
    }

    @Override
    public int MPI_Comm_dup(long comm, long result) {
        return NeutralMpi.MPI_Comm_dup(comm, result);
    }

    @Override
    public int MPI_Comm_idup(long comm, long result, long request) {
        return NeutralMpi.MPI_Comm_idup(comm, result, request);
    }

    @Override
    public int MPI_Comm_dup_with_info(long comm, long info, long result) {
        return NeutralMpi.MPI_Comm_dup_with_info(comm, info, result);
    }

    @Override
    public int MPI_Comm_split(long comm, int color, int key, long result) {
        return NeutralMpi.MPI_Comm_split(comm, color, key, result);
    }

    @Override
    public int MPI_Comm_split_type(long comm, int splitType, int key, long info, long result) {
        return NeutralMpi.MPI_Comm_split_type(comm, splitType, key, info, result);
    }

    @Override
    public int MPI_Comm_create(long comm, long group, long result) {
        return NeutralMpi.MPI_Comm_create(comm, group, result);
    }

    @Override
    public int MPI_Comm_create_group(long comm, long group, int tag, long result) {
        return NeutralMpi.MPI_Comm_create_group(comm, group, tag, result);
    }

    @Override
    public int MPI_Comm_free(long comm) {
        return NeutralMpi.MPI_Comm_free(comm);
    }

    @Override
    public int MPI_Comm_compare(long first, long second, long result) {
        return NeutralMpi.MPI_Comm_compare(first, second, result);
    }

    @Override
    public int MPI_Comm_group(long comm, long group) {
        return NeutralMpi.MPI_Comm_group(comm, group);
    }

    @Override
    public int MPI_Comm_set_errhandler(long comm, long handler) {
        return NeutralMpi.MPI_Comm_set_errhandler(comm, handler);
    }

    @Override
    public int MPI_Comm_get_attr(long comm, int key, long value, long flag) {
        return NeutralMpi.MPI_Comm_get_attr(comm, key, value, flag);
    }

    @Override
    public int MPI_Comm_set_name(long comm, long name) {
        return NeutralMpi.MPI_Comm_set_name(comm, name);
    }

    @Override
    public int MPI_Comm_get_name(long comm, long name, long length) {
        return NeutralMpi.MPI_Comm_get_name(comm, name, length);
    }

    @Override
    public int MPI_Comm_set_info(long comm, long info) {
        return NeutralMpi.MPI_Comm_set_info(comm, info);
    }

    @Override
    public int MPI_Comm_get_info(long comm, long info) {
        return NeutralMpi.MPI_Comm_get_info(comm, info);
    }

    @Override
    public int MPI_Comm_c2f(long comm) {
        return NeutralMpi.MPI_Comm_c2f(comm);
    }

    @Override
    public long MPI_Comm_f2c(int fortran) {
        return NeutralMpi.MPI_Comm_f2c(fortran);
    }

    @Override
    public int MPI_Comm_toint(long comm) {
        return NeutralMpi.MPI_Comm_toint(comm);
    }

    @Override
    public long MPI_Comm_fromint(int number) {
        return NeutralMpi.MPI_Comm_fromint(number);
    }

    @Override
    public int MPI_Comm_test_inter(long comm, long flag) {
        return NeutralMpi.MPI_Comm_test_inter(comm, flag);
    }

    @Override
    public int MPI_Comm_remote_size(long comm, long size) {
        return NeutralMpi.MPI_Comm_remote_size(comm, size);
    }

    @Override
    public int MPI_Comm_remote_group(long comm, long group) {
        return NeutralMpi.MPI_Comm_remote_group(comm, group);
    }

    @Override
    public int MPI_Intercomm_create(long localComm, int localLeader, long peerComm, int remoteLeader, int tag, long result) {
        return NeutralMpi.MPI_Intercomm_create(localComm, localLeader, peerComm, remoteLeader, tag, result);
    }

    @Override
    public int MPI_Intercomm_merge(long comm, int high, long result) {
        return NeutralMpi.MPI_Intercomm_merge(comm, high, result);
    }

    @Override
    public int MPI_Group_size(long group, long size) {
        return NeutralMpi.MPI_Group_size(group, size);
    }

    @Override
    public int MPI_Group_incl(long group, int count, long ranks, long result) {
        return NeutralMpi.MPI_Group_incl(group, count, ranks, result);
    }

    @Override
    public int MPI_Group_translate_ranks(long first, int count, long ranks, long second, long translated) {
        return NeutralMpi.MPI_Group_translate_ranks(first, count, ranks, second, translated);
    }

    @Override
    public int MPI_Group_free(long group) {
        return NeutralMpi.MPI_Group_free(group);
    }

    @Override
    public int MPI_Info_create(long info) {
        return NeutralMpi.MPI_Info_create(info);
    }

    @Override
    public int MPI_Info_set(long info, long key, long value) {
        return NeutralMpi.MPI_Info_set(info, key, value);
    }

    @Override
    public int MPI_Info_get_nkeys(long info, long count) {
        return NeutralMpi.MPI_Info_get_nkeys(info, count);
    }

    @Override
    public int MPI_Info_get_nthkey(long info, int index, long key) {
        return NeutralMpi.MPI_Info_get_nthkey(info, index, key);
    }

    @Override
    public int MPI_Info_get(long info, long key, int capacity, long value, long flag) {
        return NeutralMpi.MPI_Info_get(info, key, capacity, value, flag);
    }

    @Override
    public int MPI_Info_free(long info) {
        return NeutralMpi.MPI_Info_free(info);
    }

    @Override
    public int MPI_Dims_create(int ranks, int dimensions, long sizes) {
        return NeutralMpi.MPI_Dims_create(ranks, dimensions, sizes);
    }

    @Override
    public int MPI_Topo_test(long comm, long kind) {
        return NeutralMpi.MPI_Topo_test(comm, kind);
    }

    @Override
    public int MPI_Cart_create(long comm, int dimensions, long sizes, long periodic, int reorder, long result) {
        return NeutralMpi.MPI_Cart_create(comm, dimensions, sizes, periodic, reorder, result);
    }

    @Override
    public int MPI_Cart_sub(long comm, long keep, long result) {
        return NeutralMpi.MPI_Cart_sub(comm, keep, result);
    }

    @Override
    public int MPI_Cartdim_get(long comm, long dimensions) {
        return NeutralMpi.MPI_Cartdim_get(comm, dimensions);
    }

    @Override
    public int MPI_Cart_get(long comm, int dimensions, long sizes, long periodic, long coordinates) {
        return NeutralMpi.MPI_Cart_get(comm, dimensions, sizes, periodic, coordinates);
    }

    @Override
    public int MPI_Graph_create(long comm, int nodes, long index, long edges, int reorder, long result) {
        return NeutralMpi.MPI_Graph_create(comm, nodes, index, edges, reorder, result);
    }

    @Override
    public int MPI_Graph_neighbors_count(long comm, int rank, long count) {
        return NeutralMpi.MPI_Graph_neighbors_count(comm, rank, count);
    }

    @Override
    public int MPI_Graph_neighbors(long comm, int rank, int capacity, long neighbours) {
        return NeutralMpi.MPI_Graph_neighbors(comm, rank, capacity, neighbours);
    }

    @Override
    public int MPI_Dist_graph_create(long comm, int count, long sources, long degrees, long destinations, long weights, long info, int reorder, long result) {
        return NeutralMpi.MPI_Dist_graph_create(comm, count, sources, degrees, destinations, weights, info, reorder, result);
    }

    @Override
    public int MPI_Dist_graph_create_adjacent(long comm, int inDegree, long sources, long sourceWeights, int outDegree, long destinations, long destinationWeights, long info, int reorder, long result) {
        return NeutralMpi.MPI_Dist_graph_create_adjacent(comm, inDegree, sources, sourceWeights, outDegree, destinations, destinationWeights, info, reorder, result);
    }

    @Override
    public int MPI_Dist_graph_neighbors_count(long comm, long inDegree, long outDegree, long weighted) {
        return NeutralMpi.MPI_Dist_graph_neighbors_count(comm, inDegree, outDegree, weighted);
    }

    @Override
    public int MPI_Dist_graph_neighbors(long comm, int inDegree, long sources, long sourceWeights, int outDegree, long destinations, long destinationWeights) {
        return NeutralMpi.MPI_Dist_graph_neighbors(comm, inDegree, sources, sourceWeights, outDegree, destinations, destinationWeights);
    }

    @Override
    public int MPI_Win_create(long base, long size, int unit, long info, long comm, long window) {
        return NeutralMpi.MPI_Win_create(base, size, unit, info, comm, window);
    }

    @Override
    public int MPI_Win_allocate(long size, int unit, long info, long comm, long base, long window) {
        return NeutralMpi.MPI_Win_allocate(size, unit, info, comm, base, window);
    }

    @Override
    public int MPI_Win_allocate_shared(long size, int unit, long info, long comm, long base, long window) {
        return NeutralMpi.MPI_Win_allocate_shared(size, unit, info, comm, base, window);
    }

    @Override
    public int MPI_Win_shared_query(long window, int rank, long size, long unit, long base) {
        return NeutralMpi.MPI_Win_shared_query(window, rank, size, unit, base);
    }

    @Override
    public int MPI_Win_free(long window) {
        return NeutralMpi.MPI_Win_free(window);
    }

    @Override
    public int MPI_Win_set_errhandler(long window, long handler) {
        return NeutralMpi.MPI_Win_set_errhandler(window, handler);
    }

    @Override
    public int MPI_Win_get_info(long window, long info) {
        return NeutralMpi.MPI_Win_get_info(window, info);
    }

    @Override
    public int MPI_Win_set_info(long window, long info) {
        return NeutralMpi.MPI_Win_set_info(window, info);
    }

    @Override
    public int MPI_Win_fence(int assertion, long window) {
        return NeutralMpi.MPI_Win_fence(assertion, window);
    }

    @Override
    public int MPI_Win_post(long group, int assertion, long window) {
        return NeutralMpi.MPI_Win_post(group, assertion, window);
    }

    @Override
    public int MPI_Win_start(long group, int assertion, long window) {
        return NeutralMpi.MPI_Win_start(group, assertion, window);
    }

    @Override
    public int MPI_Win_complete(long window) {
        return NeutralMpi.MPI_Win_complete(window);
    }

    @Override
    public int MPI_Win_wait(long window) {
        return NeutralMpi.MPI_Win_wait(window);
    }

    @Override
    public int MPI_Win_test(long window, long flag) {
        return NeutralMpi.MPI_Win_test(window, flag);
    }

    @Override
    public int MPI_Win_lock(int lockType, int rank, int assertion, long window) {
        return NeutralMpi.MPI_Win_lock(lockType, rank, assertion, window);
    }

    @Override
    public int MPI_Win_unlock(int rank, long window) {
        return NeutralMpi.MPI_Win_unlock(rank, window);
    }

    @Override
    public int MPI_Win_lock_all(int assertion, long window) {
        return NeutralMpi.MPI_Win_lock_all(assertion, window);
    }

    @Override
    public int MPI_Win_unlock_all(long window) {
        return NeutralMpi.MPI_Win_unlock_all(window);
    }

    @Override
    public int MPI_Win_flush(int rank, long window) {
        return NeutralMpi.MPI_Win_flush(rank, window);
    }

    @Override
    public int MPI_Win_flush_all(long window) {
        return NeutralMpi.MPI_Win_flush_all(window);
    }

    @Override
    public int MPI_Win_flush_local(int rank, long window) {
        return NeutralMpi.MPI_Win_flush_local(rank, window);
    }

    @Override
    public int MPI_Win_flush_local_all(long window) {
        return NeutralMpi.MPI_Win_flush_local_all(window);
    }

    @Override
    public int MPI_Win_sync(long window) {
        return NeutralMpi.MPI_Win_sync(window);
    }

    @Override
    public int MPI_Put(long origin, int originCount, long originType, int rank, long offset, int targetCount, long targetType, long window) {
        return NeutralMpi.MPI_Put(origin, originCount, originType, rank, offset, targetCount, targetType, window);
    }

    @Override
    public int MPI_Rput(long origin, int originCount, long originType, int rank, long offset, int targetCount, long targetType, long window, long request) {
        return NeutralMpi.MPI_Rput(origin, originCount, originType, rank, offset, targetCount, targetType, window, request);
    }

    @Override
    public int MPI_Get(long origin, int originCount, long originType, int rank, long offset, int targetCount, long targetType, long window) {
        return NeutralMpi.MPI_Get(origin, originCount, originType, rank, offset, targetCount, targetType, window);
    }

    @Override
    public int MPI_Rget(long origin, int originCount, long originType, int rank, long offset, int targetCount, long targetType, long window, long request) {
        return NeutralMpi.MPI_Rget(origin, originCount, originType, rank, offset, targetCount, targetType, window, request);
    }

    @Override
    public int MPI_Accumulate(long origin, int originCount, long originType, int rank, long offset, int targetCount, long targetType, long op, long window) {
        return NeutralMpi.MPI_Accumulate(origin, originCount, originType, rank, offset, targetCount, targetType, op, window);
    }

    @Override
    public int MPI_Raccumulate(long origin, int originCount, long originType, int rank, long offset, int targetCount, long targetType, long op, long window, long request) {
        return NeutralMpi.MPI_Raccumulate(origin, originCount, originType, rank, offset, targetCount, targetType, op, window, request);
    }

    @Override
    public int MPI_Get_accumulate(long origin, int originCount, long originType, long result, int resultCount, long resultType, int rank, long offset, int targetCount, long targetType, long op, long window) {
        return NeutralMpi.MPI_Get_accumulate(origin, originCount, originType, result, resultCount, resultType, rank, offset, targetCount, targetType, op, window);
    }

    @Override
    public int MPI_Rget_accumulate(long origin, int originCount, long originType, long result, int resultCount, long resultType, int rank, long offset, int targetCount, long targetType, long op, long window, long request) {
        return NeutralMpi.MPI_Rget_accumulate(origin, originCount, originType, result, resultCount, resultType, rank, offset, targetCount, targetType, op, window, request);
    }

    @Override
    public int MPI_Fetch_and_op(long origin, long result, long type, int rank, long offset, long op, long window) {
        return NeutralMpi.MPI_Fetch_and_op(origin, result, type, rank, offset, op, window);
    }

    @Override
    public int MPI_Compare_and_swap(long origin, long compare, long result, long type, int rank, long offset, long window) {
        return NeutralMpi.MPI_Compare_and_swap(origin, compare, result, type, rank, offset, window);
    }

    @Override
    public int MPI_File_open(long comm, long name, int mode, long info, long file) {
        return NeutralMpi.MPI_File_open(comm, name, mode, info, file);
    }

    @Override
    public int MPI_File_close(long file) {
        return NeutralMpi.MPI_File_close(file);
    }

    @Override
    public int MPI_File_set_errhandler(long file, long handler) {
        return NeutralMpi.MPI_File_set_errhandler(file, handler);
    }

    @Override
    public int MPI_File_get_errhandler(long file, long handler) {
        return NeutralMpi.MPI_File_get_errhandler(file, handler);
    }

    @Override
    public int MPI_File_get_size(long file, long size) {
        return NeutralMpi.MPI_File_get_size(file, size);
    }

    @Override
    public int MPI_File_set_size(long file, long size) {
        return NeutralMpi.MPI_File_set_size(file, size);
    }

    @Override
    public int MPI_File_preallocate(long file, long size) {
        return NeutralMpi.MPI_File_preallocate(file, size);
    }

    @Override
    public int MPI_File_get_info(long file, long info) {
        return NeutralMpi.MPI_File_get_info(file, info);
    }

    @Override
    public int MPI_File_set_info(long file, long info) {
        return NeutralMpi.MPI_File_set_info(file, info);
    }

    @Override
    public int MPI_File_set_view(long file, long offset, long elementType, long fileType, long representation, long info) {
        return NeutralMpi.MPI_File_set_view(file, offset, elementType, fileType, representation, info);
    }

    @Override
    public int MPI_File_set_atomicity(long file, int atomic) {
        return NeutralMpi.MPI_File_set_atomicity(file, atomic);
    }

    @Override
    public int MPI_File_get_atomicity(long file, long atomic) {
        return NeutralMpi.MPI_File_get_atomicity(file, atomic);
    }

    @Override
    public int MPI_File_sync(long file) {
        return NeutralMpi.MPI_File_sync(file);
    }

    @Override
    public int MPI_File_get_position(long file, long offset) {
        return NeutralMpi.MPI_File_get_position(file, offset);
    }

    @Override
    public int MPI_File_seek_shared(long file, long offset, int whence) {
        return NeutralMpi.MPI_File_seek_shared(file, offset, whence);
    }

    @Override
    public int MPI_File_get_position_shared(long file, long offset) {
        return NeutralMpi.MPI_File_get_position_shared(file, offset);
    }

    @Override
    public int MPI_File_read_at(long file, long offset, long buffer, int count, long type, long status) {
        return NeutralMpi.MPI_File_read_at(file, offset, buffer, count, type, status);
    }

    @Override
    public int MPI_File_iread_at(long file, long offset, long buffer, int count, long type, long request) {
        return NeutralMpi.MPI_File_iread_at(file, offset, buffer, count, type, request);
    }

    @Override
    public int MPI_File_read_at_all(long file, long offset, long buffer, int count, long type, long status) {
        return NeutralMpi.MPI_File_read_at_all(file, offset, buffer, count, type, status);
    }

    @Override
    public int MPI_File_iread_at_all(long file, long offset, long buffer, int count, long type, long request) {
        return NeutralMpi.MPI_File_iread_at_all(file, offset, buffer, count, type, request);
    }

    @Override
    public int MPI_File_read_shared(long file, long buffer, int count, long type, long status) {
        return NeutralMpi.MPI_File_read_shared(file, buffer, count, type, status);
    }

    @Override
    public int MPI_File_iread_shared(long file, long buffer, int count, long type, long request) {
        return NeutralMpi.MPI_File_iread_shared(file, buffer, count, type, request);
    }

    @Override
    public int MPI_File_read_ordered(long file, long buffer, int count, long type, long status) {
        return NeutralMpi.MPI_File_read_ordered(file, buffer, count, type, status);
    }

    @Override
    public int MPI_File_write_at(long file, long offset, long buffer, int count, long type, long status) {
        return NeutralMpi.MPI_File_write_at(file, offset, buffer, count, type, status);
    }

    @Override
    public int MPI_File_iwrite_at(long file, long offset, long buffer, int count, long type, long request) {
        return NeutralMpi.MPI_File_iwrite_at(file, offset, buffer, count, type, request);
    }

    @Override
    public int MPI_File_write_at_all(long file, long offset, long buffer, int count, long type, long status) {
        return NeutralMpi.MPI_File_write_at_all(file, offset, buffer, count, type, status);
    }

    @Override
    public int MPI_File_iwrite_at_all(long file, long offset, long buffer, int count, long type, long request) {
        return NeutralMpi.MPI_File_iwrite_at_all(file, offset, buffer, count, type, request);
    }

    @Override
    public int MPI_File_write_shared(long file, long buffer, int count, long type, long status) {
        return NeutralMpi.MPI_File_write_shared(file, buffer, count, type, status);
    }

    @Override
    public int MPI_File_iwrite_shared(long file, long buffer, int count, long type, long request) {
        return NeutralMpi.MPI_File_iwrite_shared(file, buffer, count, type, request);
    }

    @Override
    public int MPI_File_write_ordered(long file, long buffer, int count, long type, long status) {
        return NeutralMpi.MPI_File_write_ordered(file, buffer, count, type, status);
    }

    @Override
    public int cuInit(int flags) {
        return NeutralMpi.cuInit(flags);
    }

    @Override
    public int cuGetErrorName(int code, long name) {
        return NeutralMpi.cuGetErrorName(code, name);
    }

    @Override
    public int cuDeviceGetCount(long count) {
        return NeutralMpi.cuDeviceGetCount(count);
    }

    @Override
    public int cuDeviceGet(long device, int ordinal) {
        return NeutralMpi.cuDeviceGet(device, ordinal);
    }

    @Override
    public int cuDeviceGetName(long name, int length, int device) {
        return NeutralMpi.cuDeviceGetName(name, length, device);
    }

    @Override
    public int cuDevicePrimaryCtxRetain(long context, int device) {
        return NeutralMpi.cuDevicePrimaryCtxRetain(context, device);
    }

    @Override
    public int cuCtxGetCurrent(long context) {
        return NeutralMpi.cuCtxGetCurrent(context);
    }

    @Override
    public int cuCtxSetCurrent(long context) {
        return NeutralMpi.cuCtxSetCurrent(context);
    }

    @Override
    public int cuCtxSynchronize() {
        return NeutralMpi.cuCtxSynchronize();
    }

    @Override
    public int cuPointerGetAttribute(long value, int attribute, long pointer) {
        return NeutralMpi.cuPointerGetAttribute(value, attribute, pointer);
    }

    @Override
    public int cuMemAlloc_v2(long pointer, long bytes) {
        return NeutralMpi.cuMemAlloc_v2(pointer, bytes);
    }

    @Override
    public int cuMemFree_v2(long pointer) {
        return NeutralMpi.cuMemFree_v2(pointer);
    }

    @Override
    public int cuMemHostAlloc(long pointer, long bytes, int flags) {
        return NeutralMpi.cuMemHostAlloc(pointer, bytes, flags);
    }

    @Override
    public int cuMemFreeHost(long pointer) {
        return NeutralMpi.cuMemFreeHost(pointer);
    }

    @Override
    public int cuMemsetD8Async(long pointer, int value, long bytes, long stream) {
        return NeutralMpi.cuMemsetD8Async(pointer, value, bytes, stream);
    }

    @Override
    public int cuMemcpyAsync(long target, long source, long bytes, long stream) {
        return NeutralMpi.cuMemcpyAsync(target, source, bytes, stream);
    }

    @Override
    public int cuStreamCreate(long stream, int flags) {
        return NeutralMpi.cuStreamCreate(stream, flags);
    }

    @Override
    public int cuStreamQuery(long stream) {
        return NeutralMpi.cuStreamQuery(stream);
    }

    @Override
    public int cuStreamSynchronize(long stream) {
        return NeutralMpi.cuStreamSynchronize(stream);
    }
}
