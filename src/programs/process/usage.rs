//! What a program uses, sampled while it is being waited for.
//!
//! It is charged for processor time and for sleep. Time in which it is stopped, or waits its turn
//! on a busy machine, costs it next to nothing.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use sysinfo::{Pid, ProcessStatus, System};

use super::tree::Tree;
use crate::words::{Text, say};

const PERIOD: Duration = Duration::from_millis(500);
/// Every period costs something, or a program that stops itself would be waited for without end.
const LEAST_CHARGE: Duration = Duration::from_millis(20);
const MAX_GIBIBYTES: u64 = 2;

pub(super) struct Meter {
    system: System,
    due: Instant,
    /// The last figures of each process, which still count once it has ended.
    seen: HashMap<Pid, Used>,
}

#[derive(Clone, Copy, Default)]
struct Used {
    processor_millis: u64,
    written_bytes: u64,
}

/// What was used since the last sample.
pub(super) struct Sample {
    pub computed: Duration,
    pub charged: Duration,
    /// Why it must be stopped now.
    pub excess: Option<Text>,
}

impl Meter {
    pub fn new() -> Meter {
        Meter {
            system: System::new(),
            due: Instant::now() + PERIOD,
            seen: HashMap::new(),
        }
    }

    /// `None` if a sample is due now.
    pub fn until_due(&self) -> Option<Duration> {
        self.due.checked_duration_since(Instant::now())
    }

    pub fn sample(&mut self, tree: &Tree) -> Sample {
        let members = tree.members(&mut self.system);
        let mut computed = Duration::ZERO;
        for process in &members {
            let now = Used {
                processor_millis: process.accumulated_cpu_time(),
                written_bytes: process.disk_usage().total_written_bytes,
            };
            let before = self.seen.insert(process.pid(), now).unwrap_or_default();
            let millis = now.processor_millis.saturating_sub(before.processor_millis);
            computed += Duration::from_millis(millis);
        }
        // Elsewhere, a process that waits is reported as running.
        let tells_sleep = cfg!(target_os = "linux");
        let sleeps = |it: &&sysinfo::Process| it.status() == ProcessStatus::Sleep || !tells_sleep;
        let charged = match computed <= LEAST_CHARGE && members.iter().all(sleeps) {
            true => PERIOD,
            false => computed.max(LEAST_CHARGE),
        };
        let memory: u64 = members.iter().map(|it| it.memory()).sum();
        let written: u64 = self.seen.values().map(|it| it.written_bytes).sum();
        let gibibytes = MAX_GIBIBYTES;
        let is_greedy = memory.max(written) > gibibytes << 30;
        self.due = Instant::now() + PERIOD;
        Sample {
            computed,
            charged,
            excess: is_greedy.then(|| say!(program_greedy { gibibytes })),
        }
    }
}
