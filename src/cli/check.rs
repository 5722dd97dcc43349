//! `ringleader check`

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::input::{locate, open_scenario, printable};
use super::submissions::{self, Marker};
use super::{
    CommandResult, Failure, Verdict, gradebook, gradescope, mutants, output, print_json, program,
};
use crate::assignments::{Assignment, CheckReport, CheckResult};
use crate::programs::{Brief, Launcher, Program};
use crate::scenario::Scenario;
use crate::words::{Text, say};

#[derive(clap::Args)]
#[command(group(clap::ArgGroup::new("class").args(["format", "roster", "output"]).multiple(true)
    .requires("submissions").conflicts_with("gradescope")))]
pub(super) struct Arguments {
    /// A built-in name such as assignment/ring, or an assignment's file
    pub assignment: String,
    #[command(flatten)]
    pub program: program::Arguments,
    /// Print a JSON report, with each failure's replay as a scenario file's text
    #[arg(long)]
    pub json: bool,
    /// Run only the check of this name
    #[arg(long, value_name = "NAME")]
    pub only: Option<String>,
    /// Write each failure's replay into this folder
    #[arg(long, value_name = "FOLDER")]
    replays: Option<PathBuf>,
    /// Print the handout and the starter, as a Python file to begin from
    #[arg(long, conflicts_with_all = ["a-program", "submissions", "json"])]
    starter: bool,
    /// List the small changes to a right program, or to the assignment's solution, that still pass
    #[arg(long)]
    #[arg(conflicts_with_all = ["command", "trust_program", "starter", "replays", "submissions", "gradescope", "autograder"])]
    mutants: bool,
    /// Mark every student in this folder or zip, confined, and print CSV. In --command, {} stands for each one's files
    #[arg(long, value_name = "FOLDER_OR_ZIP")]
    #[arg(conflicts_with_all = ["program", "trust_program", "json", "replays"])]
    submissions: Option<PathBuf>,
    #[command(flatten)]
    pub gradebook: gradebook::Arguments,
    /// The processor time that each submission may take in all
    #[arg(long, value_name = "SECONDS", default_value_t = 600)]
    pub time_limit: u64,
    /// Mark one student, confined, and write Gradescope's results.json here
    #[arg(long, value_name = "FILE")]
    gradescope: Option<PathBuf>,
    /// Write a whole autograder for Gradescope
    #[arg(long, value_name = "FILE.zip")]
    #[arg(conflicts_with_all = ["program", "trust_program", "json", "starter", "submissions", "gradescope"])]
    autograder: Option<PathBuf>,
}

impl Arguments {
    /// The files and folders that are read.
    pub fn inputs(&self) -> Vec<PathBuf> {
        let files = self.program.inputs(&self.assignment).into_iter();
        files.chain(self.submissions.clone()).collect()
    }

    /// What no student's program may read.
    fn secrets(&self) -> Vec<&Path> {
        let assignment = Some(Path::new(&self.assignment)).filter(|it| it.is_file());
        let others = [
            &self.submissions,
            &self.gradescope,
            &self.gradebook.roster,
            &self.gradebook.output,
        ];
        let others = others.into_iter().flatten().map(PathBuf::as_path);
        others.chain(assignment).collect()
    }

    fn may_write(&self, path: &Path) -> Result<(), Failure> {
        output::refuse_inputs(path, &self.inputs())
    }

    pub fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), Failure> {
        output::write(path, bytes, &self.inputs())
    }

    pub fn points(&self) -> f64 {
        self.gradebook.points.unwrap_or(100.0)
    }
}

/// An assignment, and what has been asked of it.
pub(super) struct Task<'a> {
    pub arguments: &'a Arguments,
    pub scenario: Scenario,
    pub assignment: Assignment,
    pub brief: Brief,
}

pub(super) fn check(arguments: &Arguments, out: &mut dyn Write) -> CommandResult {
    if arguments.starter {
        return print_starter(&arguments.assignment, out);
    }
    let outcome = Task::open(arguments).and_then(|task| task.carry_out(out));
    // Without this file, a student is told nothing.
    if let (Some(path), Err(Failure::BadInput(cause))) = (&arguments.gradescope, &outcome) {
        let results = gradescope::unmarked(cause);
        arguments.write(path, format!("{results:#}\n").as_bytes())?;
    }
    outcome
}

impl Task<'_> {
    fn open(arguments: &Arguments) -> Result<Task<'_>, Failure> {
        let scenario = open_scenario(&arguments.assignment)?.scenario;
        let mut assignment =
            Assignment::of(&scenario).map_err(|error| locate(error, &arguments.assignment))?;
        if let Some(name) = &arguments.only {
            assignment.keep_only(name)?;
        }
        // This refuses a scale that makes no sense.
        arguments.gradebook.grade_item(&scenario.title, &[])?;
        let brief = scenario.run.program().map(|it| Brief::clone(&it.brief));
        Ok(Task {
            arguments,
            scenario,
            assignment,
            brief: brief.unwrap_or_default(),
        })
    }

    /// For the properties, if there are any. It refuses those that Python cannot load.
    pub fn judge(&self) -> Result<Option<Launcher>, Failure> {
        let judge = self.arguments.program.confinement.judge(&self.brief)?;
        if let Some(judge) = &judge {
            self.check_properties(&judge.judging(Program::new(self.brief.clone(), None)))?;
        }
        Ok(judge)
    }

    fn check_properties(&self, program: &Program) -> Result<(), Failure> {
        let checked = program.check_properties();
        checked.map_err(|mistake| locate(mistake.into(), &self.arguments.assignment))
    }

    pub fn marker(&self) -> Result<Marker<'_>, Failure> {
        let Task {
            arguments,
            assignment,
            brief,
            ..
        } = self;
        let limit = Duration::from_secs(arguments.time_limit);
        Marker::new(
            assignment,
            brief,
            self.judge()?,
            &arguments.program,
            limit,
            &arguments.secrets(),
        )
    }

    fn carry_out(&self, out: &mut dyn Write) -> CommandResult {
        let arguments = self.arguments;
        if arguments.mutants {
            return mutants::try_mutants(self, out);
        }
        if let Some(path) = &arguments.autograder {
            return gradescope::write_autograder(self, path);
        }
        let marks = match (&arguments.submissions, &arguments.gradescope) {
            (Some(handed_in), None) => return submissions::mark_class(self, handed_in, out),
            (Some(handed_in), Some(_)) => gradescope::mark_student(self, handed_in)?,
            (None, _) => self.mark_program(out)?,
        };
        if let Some(path) = &arguments.gradescope {
            let results = gradescope::results(&marks, arguments.points());
            arguments.write(path, format!("{results:#}\n").as_bytes())?;
        }
        if let Some(folder) = &arguments.replays {
            write_replays(arguments, folder, &marks)?;
        }
        match arguments.json {
            true => print_json(out, &marks)?,
            false => print_total(out, &marks, arguments.replays.as_deref())?,
        }
        Ok(match marks.passed {
            true => Verdict::Done,
            false => Verdict::Failed,
        })
    }

    fn solution(&self) -> Result<Option<Program>, Failure> {
        let source = self.assignment.solution.clone();
        let confinement = &self.arguments.program.confinement;
        let program = source.map(|it| confinement.start(it, &self.brief));
        // A replay holds the text of its program, and must not hold this one.
        let nameless = || Brief {
            source: None,
            ..self.brief.clone()
        };
        Ok(program.transpose()?.map(|it| it.under(nameless())))
    }

    /// Prints each result as it comes.
    fn mark_program(&self, out: &mut dyn Write) -> Result<CheckReport, Failure> {
        let arguments = self.arguments;
        let program = match arguments.gradescope {
            Some(_) => {
                let limit = Duration::from_secs(arguments.time_limit);
                (arguments.program).start_confined(&self.brief, &arguments.secrets(), limit)?
            }
            None => match arguments.program.start(&self.brief)? {
                None => self.solution()?,
                named => named,
            },
        };
        let program = program.ok_or_else(|| Failure::BadInput(say!(program_not_given)))?;
        let mut shown = 0;
        let mut written = Ok(());
        let mut show = |results: &[CheckResult]| {
            if !arguments.json && written.is_ok() {
                written = results[shown..]
                    .iter()
                    .try_for_each(|it| print_result(out, it));
                shown = results.len();
            }
        };
        let marks = self.assignment.mark(&program, &mut show);
        self.check_properties(&program)?;
        let marks = marks?;
        show(&marks.checks);
        written?;
        Ok(marks)
    }
}

/// A student's copy has a starter even if all its checks were hidden.
fn print_starter(argument: &str, out: &mut dyn Write) -> CommandResult {
    let scenario = open_scenario(argument)?.scenario;
    let brief = scenario.run.program().map(|it| &it.brief);
    if brief.is_none_or(|it| it.rubric.is_none() || it.has_checks()) {
        Assignment::of(&scenario).map_err(|error| locate(error, argument))?;
    }
    let handout = [&scenario.title, "", &scenario.description].join("\n");
    for line in handout.lines() {
        writeln!(out, "{}", format!("# {}", printable(line)).trim_end())?;
    }
    let starter = brief.and_then(|it| it.source.as_deref());
    write!(out, "\n{}", starter.unwrap_or_default())?;
    Ok(Verdict::Done)
}

fn print_result(out: &mut dyn Write, result: &CheckResult) -> io::Result<()> {
    let passed = result.passed;
    let name = result.name.clone();
    let heading = say!(check_result { passed, name }).to_string();
    let reason = result.reason.to_string();
    writeln!(out, "{}\n      {}", printable(&heading), printable(&reason))?;
    out.flush()
}

fn print_total(out: &mut dyn Write, marks: &CheckReport, replays: Option<&Path>) -> io::Result<()> {
    let total = say!(check_total {
        passed: marks.checks.iter().filter(|it| it.passed).count(),
        count: marks.checks.len(),
        percent: (100.0 * marks.score).round() as u32
    });
    let hint = match replays.map(|it| Text::verbatim(it.display())) {
        _ if marks.checks.iter().all(|it| it.replay.is_none()) => Text::default(),
        Some(folder) => say!(check_replays_written { folder }),
        None => say!(check_replays_hint),
    };
    writeln!(out, "\n{}", Text::sentences([total, hint]))
}

/// Each file is named by its check's place, so an earlier attempt's are replaced or removed.
fn write_replays(arguments: &Arguments, folder: &Path, marks: &CheckReport) -> Result<(), Failure> {
    // If this fails, so does the first write, which names the cause.
    std::fs::create_dir_all(folder).ok();
    for (check, number) in marks.checks.iter().zip(1..) {
        let path = folder.join(format!("check-{number}.toml"));
        match &check.replay {
            Some(text) => arguments.write(&path, text.as_bytes())?,
            None if arguments.may_write(&path).is_ok() => drop(std::fs::remove_file(path)),
            None => {}
        }
    }
    Ok(())
}
