/* examples/Jacobi.java in C, step for step. It takes N and STEPS. */
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>

enum { STEPS_PER_TIMING = 50 };

static int rank, ranks, rows, width;
static double *now, *next;

static void relax(const double *restrict from, double *restrict to, int row) {
    for (int at = row + 1; at < row + width - 1; at++) {
        to[at] = 0.25 * (from[at - width] + from[at + width] + from[at - 1] + from[at + 1]);
    }
}

static void swap_rows(int sent, int to, int received, int from) {
    MPI_Sendrecv(now + sent * width, width, MPI_DOUBLE, to, 0, now + received * width, width, MPI_DOUBLE, from, 0,
                 MPI_COMM_WORLD, MPI_STATUS_IGNORE);
}

static void step(void) {
    int above = rank > 0 ? rank - 1 : MPI_PROC_NULL, below = rank < ranks - 1 ? rank + 1 : MPI_PROC_NULL;
    swap_rows(1, above, rows + 1, below);
    swap_rows(rows, below, 0, above);
    for (int i = 1; i <= rows; i++) {
        relax(now, next, i * width);
    }
    double *old = now;
    now = next;
    next = old;
}

static int ascending(const void *a, const void *b) {
    double difference = *(const double *)a - *(const double *)b;
    return (difference > 0) - (difference < 0);
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);
    int n = atoi(argv[1]), steps = atoi(argv[2]), blocks = (steps - 1) / STEPS_PER_TIMING + 1;
    rows = n / ranks + (rank < n % ranks);
    width = n + 2;
    now = calloc((rows + 2) * width, sizeof *now);
    next = calloc((rows + 2) * width, sizeof *next);
    double *timings = calloc(blocks, sizeof *timings), heat = 0;
    for (int column = 0; rank == 0 && column < width; column++) {
        now[column] = next[column] = 1;
    }
    for (int i = 0; i < blocks; i++) {
        int count = i < blocks - 1 ? STEPS_PER_TIMING : steps - i * STEPS_PER_TIMING;
        double start = MPI_Wtime();
        for (int done = 0; done < count; done++) {
            step();
        }
        timings[i] = (MPI_Wtime() - start) * 1e6 / count;
    }
    qsort(timings, blocks, sizeof *timings, ascending);
    for (int at = width; at < (rows + 1) * width; at++) {
        heat += now[at];
    }
    MPI_Allreduce(MPI_IN_PLACE, &heat, 1, MPI_DOUBLE, MPI_SUM, MPI_COMM_WORLD);
    if (rank == 0) {
        printf("Heat %.6f after %d steps; the median step took %.1f microseconds\n", heat, steps, timings[blocks / 2]);
    }
    return MPI_Finalize();
}
