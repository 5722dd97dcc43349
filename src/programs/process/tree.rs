//! A child process with all that it has started, which can be counted and ended.
//!
//! The libraries for this end one process group, or one snapshot of descendants. A program escapes
//! the first with a new session, and the second by outliving its parent or by forking meanwhile.

use std::io;
use std::process::Child;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, UNIX_EPOCH};

use sysinfo::{
    Pid, Process, ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, System, UpdateKind,
};

use super::confinement::Scratch;

const TIME_TO_SPAWN: Duration = Duration::from_secs(1);

/// Every tree that has not been ended.
static LIVE: Mutex<Vec<Arc<Tree>>> = Mutex::new(Vec::new());

pub(super) struct Tree {
    root: Pid,
    /// None of its processes started before this second of the Unix epoch.
    began: u64,
    scratch: Option<Scratch>,
}

fn live() -> MutexGuard<'static, Vec<Arc<Tree>>> {
    LIVE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// For a process that is about to exit. A thread that then starts or ends a program waits for
/// ever, so none takes the end of its child for a crash.
pub(crate) fn end_all_programs() {
    let live = live();
    live.iter().for_each(|tree| tree.end());
    std::mem::forget(live);
}

impl Tree {
    pub fn new(root: u32, scratch: Option<Scratch>) -> Tree {
        let root = Pid::from_u32(root);
        let now = UNIX_EPOCH.elapsed().unwrap_or_default();
        let began = now.saturating_sub(TIME_TO_SPAWN).as_secs();
        Tree {
            root,
            began,
            scratch,
        }
    }

    /// Calls `spawn` in such a way that [`end_all_programs`] cannot miss what it starts.
    pub fn start(
        spawn: impl FnOnce() -> io::Result<(Child, Tree)>,
    ) -> io::Result<(Child, Arc<Tree>)> {
        let mut live = live();
        let (child, tree) = spawn()?;
        let tree = Arc::new(tree);
        live.push(Arc::clone(&tree));
        Ok((child, tree))
    }

    pub fn finish(self: &Arc<Tree>) {
        let mut live = live();
        self.end();
        live.retain(|it| !Arc::ptr_eq(it, self));
    }

    /// Its processes as they are now.
    pub fn members<'a>(&self, system: &'a mut System) -> Vec<&'a Process> {
        let wanted = ProcessRefreshKind::nothing()
            .without_tasks()
            .with_cpu()
            .with_memory()
            .with_disk_usage()
            .with_user(UpdateKind::Always);
        system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
        let system = &*system;
        // On Windows an orphan keeps its dead parent's number, which may since have gone to ours.
        let is_new = |it: &&Process| cfg!(unix) || it.start_time() >= self.began;
        let is_member = |process: &&Process| {
            let parent = |pid: &Pid| system.process(*pid).filter(is_new)?.parent();
            // Numbers are used again, so a line of parents may run in a circle.
            let line = std::iter::successors(Some(process.pid()), parent);
            let has_its_user = |scratch: &Scratch| scratch.is_user_of(process);
            line.take(1_000).any(|it| it == self.root) || self.scratch.iter().any(has_its_user)
        };
        let all = system.processes().values();
        all.filter(|it| it.status() != ProcessStatus::Zombie)
            .filter(is_member)
            .collect()
    }

    fn end(&self) {
        let mut system = System::new();
        // One of them may start another before its turn comes.
        for _ in 0..100 {
            let members = self.members(&mut system);
            #[cfg(unix)]
            if let Some(group) = rustix::process::Pid::from_raw(self.root.as_u32() as i32) {
                rustix::process::kill_process_group(group, rustix::process::Signal::KILL).ok();
            }
            if members.iter().filter(|it| it.kill()).count() == 0 {
                break;
            }
        }
        self.scratch.iter().for_each(Scratch::remove);
    }
}
