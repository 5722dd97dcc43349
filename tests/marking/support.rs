//! A course's folder, with a quick assignment and whatever is handed in.

use std::collections::BTreeMap;
use std::fs;
use std::io::{Cursor, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

pub const RIGHT: &str = include_str!("../../python/examples/chang_roberts.py");
/// The same in the protocol of `--command`. Each line of a test's own goes before it.
pub const RIGHT_COMMAND: &str = r#"
import json, sys
for line in sys.stdin:
    r = json.loads(line)
    print(json.dumps({"leader": max(r["members"])}), flush=True)
"#;
pub const STARTER: &str = "from ringleader import Node\n\nclass Mine(Node):\n    pass\n";

pub struct Course(tempfile::TempDir);

/// A row of the plain table.
#[derive(Debug)]
pub struct Row {
    pub score: String,
    pub checks: Vec<String>,
    pub reason: String,
}

impl Course {
    pub fn new() -> Course {
        // Anyone may read and write here, so that only confinement can keep a program out.
        let course = Course(tempfile::tempdir().unwrap());
        fs::set_permissions(course.path(""), fs::Permissions::from_mode(0o777)).unwrap();
        let lesson = format!(
            "algorithm = 'program'\ntitle = 'Week 3'\nprogram.source = '''\n{STARTER}'''\n\
             [[assignment.checks]]\nname = 'Two'\nnodes = [1, 2]\nstarters = 'all'\n\
             [[assignment.checks]]\nname = 'Three'\nnodes = [4, 5, 3]\nstarters = 'all'\n"
        );
        course.write("week.toml", lesson);
        course
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, content).unwrap();
        fs::set_permissions(path, fs::Permissions::from_mode(0o777)).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_ringleader"));
        command.current_dir(self.path("")).args(arguments);
        command.env("XDG_CACHE_HOME", self.path("cache"));
        command
    }

    /// Marks the folder `in`.
    pub fn check(&self, flags: &[&str]) -> Command {
        self.command(&[&["check", "week.toml", "--submissions", "in"], flags].concat())
    }

    /// A `PATH` with the system's programs, but for those left out.
    pub fn path_without(&self, left_out: &[&str]) -> PathBuf {
        let folder = self.path("bin");
        fs::create_dir_all(&folder).unwrap();
        for name in ["python3", "sh", "bwrap", "node", "go"]
            .iter()
            .filter(|it| !left_out.contains(it))
        {
            let systems = Some(Path::new("/usr/bin").join(name)).filter(|it| it.exists());
            let program = systems.or_else(|| which::which(name).ok()).unwrap();
            std::os::unix::fs::symlink(program, folder.join(name)).ok();
        }
        folder
    }
}

pub fn is_root() -> bool {
    rustix::process::geteuid().is_root()
}

pub fn said(output: &Output) -> String {
    String::from_utf8_lossy(&output.stderr).into()
}

pub fn table(csv: &[u8]) -> BTreeMap<String, Row> {
    let mut reader = csv::Reader::from_reader(csv);
    let row = |record: csv::Result<csv::StringRecord>| {
        let mut cells: Vec<String> = record.unwrap().iter().map(String::from).collect();
        let row = Row {
            reason: cells.pop().unwrap(),
            checks: cells.split_off(3),
            score: cells.remove(1),
        };
        (cells.remove(0), row)
    };
    reader.records().map(row).collect()
}

pub fn marked(command: &mut Command) -> BTreeMap<String, Row> {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", said(&output));
    table(&output.stdout)
}

pub fn scores(table: &BTreeMap<String, Row>) -> Vec<(&str, &str)> {
    table
        .iter()
        .map(|(name, row)| (&**name, &*row.score))
        .collect()
}

pub fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default())
            .unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// The processes whose command line holds `mark`.
pub fn processes_marked(mark: &str) -> Vec<rustix::process::Pid> {
    let found = fs::read_dir("/proc")
        .unwrap()
        .flatten()
        .filter_map(|entry| {
            let line = fs::read(entry.path().join("cmdline")).ok()?;
            let number = entry.file_name().to_str()?.parse().ok()?;
            rustix::process::Pid::from_raw(number)
                .filter(|_| String::from_utf8_lossy(&line).contains(mark))
        });
    found.collect()
}
