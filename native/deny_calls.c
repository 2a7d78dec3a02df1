/* For the tests: runs a command under a seccomp filter that denies cross-process copies, as containers do.
   Usage: deny_calls errno|kill|read|none COMMAND... With "read" only process_vm_readv fails, and with "none" the filter
   allows everything. */
#include <errno.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <stddef.h>
#include <stdio.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

int main(int count, char **words) {
    if (count < 3) return 2;
    unsigned onRead = !strcmp(words[1], "none")   ? SECCOMP_RET_ALLOW
                      : !strcmp(words[1], "kill") ? SECCOMP_RET_KILL_PROCESS
                                                  : SECCOMP_RET_ERRNO | EPERM;
    unsigned onWrite = !strcmp(words[1], "read") ? SECCOMP_RET_ALLOW : onRead;
    struct sock_filter steps[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_process_vm_readv, 0, 1),
        BPF_STMT(BPF_RET | BPF_K, onRead),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_process_vm_writev, 0, 1),
        BPF_STMT(BPF_RET | BPF_K, onWrite),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
    };
    struct sock_fprog filter = {sizeof steps / sizeof steps[0], steps};
    if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) || prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter)) {
        perror("seccomp");
        return 125;
    }
    execvp(words[2], words + 2);
    perror(words[2]);
    return 127;
}
