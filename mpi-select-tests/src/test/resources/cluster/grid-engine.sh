#!/bin/sh
# Starts Grid Engine's master in a new folder, with two slots on each of alpha and beta and the parallel environment mpi.
# Argument: the folder in which Debian's packages are unpacked. SGE_ROOT and the ports are in the environment.
set -eu
share=$1/usr/share/gridengine
common=$SGE_ROOT/default/common
spool=$SGE_ROOT/default/spool
arch=$("$share/util/arch")
mkdir -p "$common" "$spool/qmaster" "$SGE_ROOT/bin"
cd "$SGE_ROOT"
# The programs look for each other, and for their libraries, below the root.
cp -a "$1/usr/lib/gridengine" "bin/$arch"
# Debian's master names its spooling library by the installed path. The mount is in a namespace of this script's own.
mount -t overlay overlay -o "lowerdir=$1/usr/lib:/usr/lib" /usr/lib
ln -s bin lib
ln -s bin utilbin
ln -s "$arch" bin/here
ln -s "$share/util" util
PATH=$SGE_ROOT/bin/$arch:$PATH

echo alpha >"$common/act_qmaster"
sed -e 's/^admin_user.*/admin_user none/; s/berkeleydb/classic/; s/libspoolb/libspoolc/' \
    -e "s|^spooling_params.*|spooling_params $common;$spool/qmaster|; s|^binary_path.*|binary_path $SGE_ROOT/bin|" \
    -e "s|/var/spool/gridengine|$spool|" "$share/default-bootstrap" >"$common/bootstrap"
sed -e "s|/var/spool/gridengine|$spool|; s/^\(min_.id\).*/\1 0/; s|^mailer.*|mailer /bin/true|" \
    -e 's/^load_report_time.*/load_report_time 00:00:01/; s/^login_shells.*/login_shells none/' \
    "$share/default-configuration" >configuration
spoolinit classic libspoolc "$common;$spool/qmaster" init
spooldefaults.bin configuration "$PWD/configuration"
spooldefaults.bin complexes "$share/util/resources/centry"
spooldefaults.bin usersets "$share/util/resources/usersets"
spooldefaults.bin managers root
sge_qmaster

for _ in $(seq 300); do qconf -sh >/dev/null 2>&1 && break; sleep 0.2; done
qconf -ah beta
qconf -as alpha
qconf -ssconf | sed 's/^schedule_interval.*/schedule_interval 0:0:1/' >scheduler
qconf -Msconf scheduler
printf '%s\n' 'pe_name mpi' 'slots 4' 'user_lists NONE' 'xuser_lists NONE' 'start_proc_args NONE' 'stop_proc_args NONE' \
    'allocation_rule 2' 'control_slaves TRUE' 'job_is_first_task FALSE' 'urgency_slots min' \
    'accounting_summary FALSE' 'qsort_args NONE' >environment
qconf -Ap environment
qconf -sq | sed -e 's/^qname.*/qname all.q/; s/^hostlist.*/hostlist alpha beta/; s/^pe_list.*/pe_list mpi/' \
    -e 's/^slots.*/slots 2/; s/^load_thresholds.*/load_thresholds NONE/; s|^shell .*|shell /bin/sh|' >queue
qconf -Aq queue
