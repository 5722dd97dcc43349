//! Confines a thread, and whatever it then starts, without namespaces.

use std::collections::BTreeMap;
use std::error::Error;
use std::path::Path;

use landlock::{
    ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetStatus,
    path_beneath_rules,
};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};

use super::Runtime;

type Result = std::result::Result<(), Box<dyn Error + Send + Sync>>;

const DEVICES: [&str; 4] = ["/dev/null", "/dev/zero", "/dev/random", "/dev/urandom"];
/// Each makes a socket, or something that other users can reach or that outlives the program.
const REFUSED: [i64; 7] = [
    libc::SYS_socket,
    libc::SYS_io_uring_setup,
    libc::SYS_shmget,
    libc::SYS_msgget,
    libc::SYS_semget,
    libc::SYS_mq_open,
    libc::SYS_add_key,
];
/// On x86-64 a call has a second number, with this bit set.
const X32: i64 = 0x4000_0000;

pub(super) fn restrict_this_thread(runtime: &Runtime, scratch: &Path) -> Result {
    restrict_files(runtime, scratch)?;
    refuse_sockets()
}

fn restrict_files(runtime: &Runtime, scratch: &Path) -> Result {
    let all = AccessFs::from_all(ABI::V5);
    let read = AccessFs::from_read(ABI::V5);
    let status = Ruleset::default()
        .handle_access(all)?
        .create()?
        .add_rules(path_beneath_rules(runtime.visible(), read))?
        .add_rules(path_beneath_rules(DEVICES, all))?
        .add_rules(path_beneath_rules([scratch], all))?
        .restrict_self()?;
    match status.ruleset {
        RulesetStatus::NotEnforced => Err("this kernel has no Landlock".into()),
        _ => Ok(()),
    }
}

fn refuse_sockets() -> Result {
    let mut rules = BTreeMap::from(REFUSED.map(|call| (call, Vec::new())));
    // A pair of streams is as good as a pipe, but a socket for datagrams can send to any other.
    let is_of_type = |kind: i32| {
        let low_bits = SeccompCmpOp::MaskedEq(0xf);
        let condition = SeccompCondition::new(1, SeccompCmpArgLen::Dword, low_bits, kind as u64)?;
        SeccompRule::new(vec![condition])
    };
    let datagrams = vec![is_of_type(libc::SOCK_DGRAM)?, is_of_type(libc::SOCK_RAW)?];
    rules.insert(libc::SYS_socketpair, datagrams);
    rules.extend(rules.clone().into_iter().map(|it| (it.0 | X32, it.1)));
    let filter = SeccompFilter::new(
        rules,
        SeccompAction::Allow,
        SeccompAction::Errno(libc::EACCES as u32),
        std::env::consts::ARCH.try_into()?,
    )?;
    Ok(seccompiler::apply_filter(&BpfProgram::try_from(filter)?)?)
}
