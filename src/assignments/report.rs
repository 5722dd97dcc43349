//! What checking a program came to.

use serde::Serialize;

use crate::views::MessageCounts;
use crate::words::Text;

/// As `ringleader check --json` prints them.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct CheckReport {
    pub passed: bool,
    /// The share of the weight that passed, from 0 to 1.
    pub score: f64,
    pub checks: Vec<CheckResult>,
}

#[derive(Clone, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct CheckResult {
    pub name: Text,
    pub passed: bool,
    pub reason: Text,
    /// The text of a scenario that shows the failure, and plays without the program.
    pub replay: Option<String>,
    /// For a check that searches: whether it visited every state within its bounds.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub complete: Option<bool>,
    /// For such a check, how many states it visited.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub states: Option<u32>,
    /// The page shows these where it cannot draw the replay.
    #[cfg_attr(not(target_arch = "wasm32"), serde(skip), allow(dead_code))]
    pub counts: Option<FailureCounts>,
    #[serde(skip)]
    pub weight: u32,
    #[serde(skip)]
    pub hidden: bool,
}

/// The size of a run that failed.
#[derive(Clone, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct FailureCounts {
    pub nodes: usize,
    pub messages: MessageCounts,
    /// The most messages that the assignment allows so many nodes.
    pub limit: Option<u64>,
}

impl CheckResult {
    /// Of weight 1, with no replay and no search.
    pub fn new(name: Text, passed: bool, reason: Text) -> CheckResult {
        CheckResult {
            name,
            passed,
            reason,
            replay: None,
            complete: None,
            states: None,
            counts: None,
            weight: 1,
            hidden: false,
        }
    }
}

impl CheckReport {
    pub fn of(checks: Vec<CheckResult>) -> CheckReport {
        let total: u32 = checks.iter().map(|it| it.weight).sum();
        let earned: u32 = checks
            .iter()
            .filter(|it| it.passed)
            .map(|it| it.weight)
            .sum();
        CheckReport {
            passed: earned == total,
            score: f64::from(earned) / f64::from(total),
            checks,
        }
    }
}
