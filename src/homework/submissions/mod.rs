//! A class's programs, as a course platform hands them over: who handed in which files.

mod layout;
mod python;
mod similarity;
mod store;

use std::path::Path;

use super::marking::Person;
use crate::programs::File;
use crate::words::{Text, say};
pub(crate) use python::find_program;
pub(crate) use similarity::alike;
use store::{Allowance, Store};

/// A folder or a zip, whose files are read only when a student's turn comes.
pub(crate) struct Download {
    store: Store,
    pub submissions: Vec<Submission>,
}

/// All that one student handed in.
pub(crate) struct Submission {
    /// What their row is called.
    pub name: String,
    /// What its first file or folder is called in the download.
    pub origin: String,
    pub person: Person,
    /// It was handed in as a folder, and so stays one even if it holds a single file.
    pub is_folder: bool,
    /// Each file's path within the submission, and its place in the store.
    parts: Vec<(String, usize)>,
}

impl Download {
    pub fn of_class(path: &Path) -> Result<Download, Text> {
        let store = Store::open(path)?;
        let submissions = layout::by_student(&store);
        match submissions.is_empty() {
            true => Err(say!(submissions_none)),
            false => Ok(Download { store, submissions }),
        }
    }

    /// Everything at `path` is one student's.
    pub fn of_student(path: &Path) -> Result<Download, Text> {
        let store = Store::open(path)?;
        let submissions = vec![layout::as_one(&store)];
        Ok(Download { store, submissions })
    }

    /// Zips among them are unpacked.
    pub fn files_of(&self, submission: &Submission) -> Result<Vec<File>, Text> {
        let mut allowance = Allowance::default();
        let mut files = Vec::new();
        for (path, place) in &submission.parts {
            let bytes = self.store.read(*place, &mut allowance)?;
            let path = path.clone();
            files.push(File { path, bytes });
        }
        if files.is_empty() {
            return Err(say!(submission_empty));
        }
        store::unpacked(files, &mut allowance, 0)
    }
}
