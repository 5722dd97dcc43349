//! `ringleader sweep`

use std::io::Write;

use super::{CommandResult, Verdict, program};
use crate::algorithms::ALGORITHMS;
use crate::lab::sweep::{self, Order, Starters, SweepPlan, TimeoutPlan};
use crate::programs::Brief;
use crate::scenario::find_algorithm;

const RUNS_PER_POINT: u32 = 10;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The algorithms to measure, with commas between [default: all]
    #[arg(long, value_delimiter = ',')]
    algorithms: Vec<String>,
    /// The numbers of nodes; an algorithm skips those past its own limit
    #[arg(long, value_delimiter = ',', default_value = "4,8,16,32,64,128")]
    sizes: Vec<u32>,
    /// How the IDs lie round the ring
    #[arg(long, value_delimiter = ',', default_value = "best,worst,random")]
    orders: Vec<Order>,
    /// Who starts the election
    #[arg(long, default_value = "all")]
    starters: Starters,
    /// Runs for each shuffled ring size, or each range [default: 10, or 1000 with --timeouts]
    #[arg(long)]
    runs: Option<u32>,
    /// Another seed gives other random runs
    #[arg(long, default_value_t = 0)]
    seed: u32,
    #[command(flatten)]
    program: program::Arguments,
    #[command(flatten)]
    timing: Option<Timing>,
}

#[derive(clap::Args)]
#[group(conflicts_with_all = ["algorithms", "sizes", "orders", "starters", "program", "command"])]
#[command(next_help_heading = "Timing Raft's elections instead")]
struct Timing {
    /// Ranges of election timeout, such as 150-155,150-300
    #[arg(long, value_delimiter = ',')]
    timeouts: Vec<String>,
    /// Take the defaults from Figure 16 of the Raft paper
    #[arg(long)]
    figure_16: bool,
    /// The delay of a message, in ms [default: 5-10]
    #[arg(long)]
    delay: Option<String>,
    /// In ms, or as a share of the shortest timeout [default: 1/3]
    #[arg(long)]
    heartbeat: Option<String>,
    /// The lengths of the four followers' logs, such as 1,2,3,4 [default: equal]
    #[arg(long)]
    logs: Option<String>,
    /// Crash the leader at a random point between two heartbeats
    #[arg(long)]
    random_crash: bool,
}

impl Timing {
    fn plan(self, runs: Option<u32>, seed: u32) -> TimeoutPlan {
        let base = self
            .figure_16
            .then(TimeoutPlan::figure_16)
            .unwrap_or_default();
        let timeouts = Some(self.timeouts).filter(|it| !it.is_empty());
        TimeoutPlan {
            timeouts: timeouts.unwrap_or(base.timeouts),
            delay: self.delay.unwrap_or(base.delay),
            heartbeat: self.heartbeat.unwrap_or(base.heartbeat),
            logs: self.logs.unwrap_or(base.logs),
            random_crash: self.random_crash || base.random_crash,
            runs: runs.unwrap_or(base.runs),
            seed,
        }
    }
}

pub(super) fn sweep(arguments: Arguments, out: &mut dyn Write) -> CommandResult {
    let Arguments {
        mut algorithms,
        sizes,
        orders,
        starters,
        program,
        timing,
        runs,
        seed,
    } = arguments;
    let csv = if timing.is_none() {
        let program = program.start(&Brief::default())?;
        if algorithms.is_empty() && program.is_none() {
            algorithms.extend(ALGORITHMS.iter().map(|it| it.info.name.clone()));
        }
        let runs = runs.unwrap_or(RUNS_PER_POINT);
        let plan = SweepPlan {
            algorithms,
            sizes,
            orders,
            starters,
            runs,
            seed,
        };
        let sweep = match program {
            None => sweep::sweep(plan)?.finish(),
            Some(program) => program.until_known(|| {
                let named = plan.algorithms.iter().map(|it| find_algorithm(it).cloned());
                let all = named
                    .chain([Ok(program.algorithm())])
                    .collect::<Result<_, _>>();
                sweep::sweep_of(plan.clone(), all?)?.finish()
            }),
        }?;
        for sentence in &sweep.skipped {
            eprintln!("ringleader: {sentence}");
        }
        sweep.csv
    } else {
        let plan = timing.map(|it| it.plan(runs, seed)).unwrap_or_default();
        sweep::time_to_elect(plan)?.finish()?.csv
    };
    out.write_all(csv.as_bytes())?;
    Ok(Verdict::Done)
}
