//! The command line. It lives in the library so that the engine's insides need not be public.

mod can_happen;
mod check;
mod command_words;
mod confinement;
mod explore;
mod grade;
mod gradebook;
mod gradescope;
mod input;
mod interrupt;
mod list;
mod mutants;
mod output;
mod parallel;
mod program;
mod run;
mod site;
mod submissions;
mod sweep;
mod view;
mod who_can_win;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::Parser;

use crate::scenario;
use crate::words::{Text, say};

/// Simulates leader election, step by step and the same way every time.
#[derive(Parser)]
#[command(name = "ringleader", version)]
#[command(
    after_help = "Exit status: 0 done; 1 an [expect] was not met, a counterexample was found, a recording broke a rule, or a program or a check failed; 2 bad input."
)]
enum Command {
    /// List the built-in scenarios
    List {
        /// List those for students' programs instead: assignments, and Python to change
        #[arg(long)]
        programs: bool,
    },
    /// Run a scenario and print what happens
    Run(run::Arguments),
    /// List who could win an election from the nodes' logs, and with whose votes
    WhoCanWin(who_can_win::Arguments),
    /// Decide whether Raft or Paxos can come to the states under [[explore.reach]]
    CanHappen(can_happen::Arguments),
    /// Search every schedule within the scenario's [explore] budget for a bug
    Explore(explore::Arguments),
    /// Check a student's program against an assignment, or mark a folder of them
    Check(check::Arguments),
    /// Mark a table of names and links against a challenge
    Grade(grade::Arguments),
    /// Measure how an election's cost grows, and print CSV
    Sweep(sweep::Arguments),
    /// Read a recording of a real Raft: list its elections, and name the first rule that broke
    View(view::Arguments),
    /// Serve the site to this computer alone
    Serve(site::serve::Arguments),
    /// Write the site to a folder, to publish or to open from there
    Site(site::copy::Arguments),
}

/// How a command that had good input came out.
enum Verdict {
    Done,
    /// An `[expect]` was not met, or a counterexample was found.
    Failed,
}

enum Failure {
    BadInput(Text),
    Output(io::Error),
}

type CommandResult = Result<Verdict, Failure>;

impl From<scenario::Error> for Failure {
    fn from(error: scenario::Error) -> Failure {
        Failure::BadInput(Text::verbatim(error))
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        Failure::Output(error)
    }
}

fn print_json(out: &mut dyn Write, value: &impl serde::Serialize) -> io::Result<()> {
    serde_json::to_writer_pretty(&mut *out, value)?;
    writeln!(out)
}

/// It may quote a file, so it is made safe for a terminal.
fn complain(complaint: &Text) {
    eprintln!("ringleader: {}", input::printable(&complaint.to_string()));
}

/// Runs the `ringleader` command on this process's arguments.
pub fn command_line() -> ExitCode {
    let command = Command::parse();
    interrupt::listen();
    let out = &mut BufWriter::new(io::stdout());
    let outcome = match command {
        Command::List { programs } => list::list(programs, out),
        Command::Check(arguments) => check::check(&arguments, out),
        Command::WhoCanWin(arguments) => who_can_win::who_can_win(&arguments, out),
        Command::CanHappen(arguments) => can_happen::can_happen(&arguments, out),
        Command::Run(arguments) => run::run(&arguments, out),
        Command::Explore(arguments) => explore::explore(&arguments, out),
        Command::Grade(arguments) => grade::grade(&arguments, out),
        Command::View(arguments) => view::view(&arguments, out),
        Command::Sweep(arguments) => sweep::sweep(arguments, out),
        Command::Serve(arguments) => site::serve::serve(&arguments, out),
        Command::Site(arguments) => site::copy::copy(&arguments, out),
    };
    let complaint = match outcome.and_then(|verdict| Ok(out.flush().map(|()| verdict)?)) {
        Ok(Verdict::Done) => return ExitCode::SUCCESS,
        Ok(Verdict::Failed) => return ExitCode::from(1),
        // The reader, such as `head`, has all it wants.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Err(Failure::Output(error)) => say!(cli_cannot_write {
            cause: Text::verbatim(error)
        }),
        Err(Failure::BadInput(message)) => message,
    };
    complain(&complaint);
    ExitCode::from(2)
}
