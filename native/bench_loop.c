/*
 * The loops of `mpi-select bench`, in C. They mirror JavaLoop.java call for call.
 *
 * Some installs have no mpi.h and some Javas no jni.h, so this file declares what it needs. Every handle is a 64-bit
 * integer, which travels as an int handle or a pointer does. The MPI that the process has loaded supplies the symbols.
 */
#include <stdint.h>

typedef int64_t handle;

int MPI_Send(const void *, int, handle, int, int, handle);
int MPI_Recv(void *, int, handle, int, int, handle, void *);
int MPI_Isend(const void *, int, handle, int, int, handle, void *);
int MPI_Irecv(void *, int, handle, int, int, handle, void *);
int MPI_Waitall(int, void *, void *);
int MPI_Waitany(int, void *, int *, void *);
int MPI_Sendrecv(const void *, int, handle, int, int, void *, int, handle, int, int, handle, void *);
int MPI_Get_count(const void *, handle, int *);
int MPI_Allreduce(const void *, void *, int, handle, handle, handle);
int MPI_Bcast(void *, int, handle, int, handle);

/* In the order of Operation.java. */
enum { LATENCY, BANDWIDTH, ALL_REDUCE, BROADCAST, SEND_RECEIVE, NONBLOCKING };

enum { TAG = 1, MAX_WINDOW = 64, STATUS_WORDS = 4, WRONG_COUNT = -1 };

struct exchange {
    const double *send;
    double *receive;
    int count, window, rank, ranks, peer, request_bytes;
    handle world, type, sum;
};

#define CHECK(call)        \
    do {                   \
        int code = (call); \
        if (code != 0) {   \
            return code;   \
        }                  \
    } while (0)

static inline int check_count(const struct exchange *e, const int64_t *status, int count)
{
    int arrived;
    CHECK(MPI_Get_count(status, e->type, &arrived));
    return arrived == count ? 0 : WRONG_COUNT;
}

static inline int receive(const struct exchange *e, int count)
{
    int64_t status[STATUS_WORDS];
    CHECK(MPI_Recv(e->receive, count, e->type, e->peer, TAG, e->world, status));
    return check_count(e, status, count);
}

static int send_receive(const struct exchange *e)
{
    int64_t status[STATUS_WORDS];
    CHECK(MPI_Sendrecv(e->send, e->count, e->type, e->peer, TAG, e->receive, e->count, e->type, e->peer, TAG, e->world,
                       status));
    return check_count(e, status, e->count);
}

static int exchange_with_requests(const struct exchange *e)
{
    int64_t requests[2], statuses[2 * STATUS_WORDS];
    CHECK(MPI_Irecv(e->receive, e->count, e->type, e->peer, TAG, e->world, requests));
    CHECK(MPI_Isend(e->send, e->count, e->type, e->peer, TAG, e->world, (char *) requests + e->request_bytes));
    CHECK(MPI_Waitall(2, requests, statuses));
    return check_count(e, statuses, e->count);
}

static int ping_pong(const struct exchange *e)
{
    if (e->rank == 0) {
        CHECK(MPI_Send(e->send, e->count, e->type, e->peer, TAG, e->world));
        return receive(e, e->count);
    }
    CHECK(receive(e, e->count));
    return MPI_Send(e->send, e->count, e->type, e->peer, TAG, e->world);
}

static int stream(const struct exchange *e)
{
    int64_t requests[MAX_WINDOW], statuses[MAX_WINDOW * STATUS_WORDS];
    for (int64_t i = 0; i < e->window; i++) {
        void *request = (char *) requests + i * e->request_bytes;
        CHECK(e->rank == 0 ? MPI_Isend(e->send + i * e->count, e->count, e->type, e->peer, TAG, e->world, request)
                           : MPI_Irecv(e->receive + i * e->count, e->count, e->type, e->peer, TAG, e->world, request));
    }
    CHECK(MPI_Waitall(e->window, requests, statuses));
    return e->rank == 0 ? receive(e, 1) : MPI_Send(e->send, 1, e->type, e->peer, TAG, e->world);
}

/* Returns 0, MPI's error code, or WRONG_COUNT. It ignores JNI's two arguments, so any language can call it. */
int Java_org_mpiselect_bench_rank_NativeLoop_repeat(
        void *jni, void *owner, int operation, int iterations, const double *from, double *to, int count, int window,
        int rank, int ranks, int peer, int request_bytes, handle world, handle type, handle sum)
{
    const struct exchange e = {from, to, count, window, rank, ranks, peer, request_bytes, world, type, sum};
    (void) jni;
    (void) owner;
    for (int i = 0; i < iterations; i++) {
        switch (operation) {
        case LATENCY:
            CHECK(ping_pong(&e));
            break;
        case BANDWIDTH:
            CHECK(stream(&e));
            break;
        case ALL_REDUCE:
            CHECK(MPI_Allreduce(from, to, count, type, sum, world));
            break;
        case BROADCAST:
            CHECK(MPI_Bcast(to, count, type, i % ranks, world));
            break;
        case SEND_RECEIVE:
            CHECK(send_receive(&e));
            break;
        case NONBLOCKING:
            CHECK(exchange_with_requests(&e));
            break;
        }
    }
    return 0;
}

/* Mirrors the drain in WaitCost.java. If it is paced, it asks rank 1 for each message. */
int Java_org_mpiselect_bench_rank_WaitCost_drain(
        void *jni, void *owner, int count, void *requests, unsigned char paced, handle world, handle type)
{
    int64_t status[STATUS_WORDS];
    (void) jni;
    (void) owner;
    for (int i = 0, index; i < count; i++) {
        if (paced || i == 0) {
            CHECK(MPI_Send(status, 0, type, 1, 0, world));
        }
        CHECK(MPI_Waitany(count, requests, &index, status));
    }
    return 0;
}
