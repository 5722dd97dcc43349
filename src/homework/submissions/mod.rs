//! A class's programs, as a course platform hands them over: who handed in which files.

mod layout;
mod marks;
mod python;
mod similarity;
mod store;

#[cfg(not(target_arch = "wasm32"))]
use std::path::Path;

use super::marking::Person;
use crate::programs::File;
use crate::words::{Text, say};
pub(crate) use marks::{ProgramMarks, Standing, gradebook_of};
pub(crate) use python::find_program;
#[cfg(target_arch = "wasm32")]
pub(crate) use python::program_in_link;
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
    #[cfg_attr(target_arch = "wasm32", allow(dead_code))]
    pub is_folder: bool,
    /// Each file's path within the submission, and its place in the store.
    parts: Vec<(String, usize)>,
}

impl Download {
    #[cfg(not(target_arch = "wasm32"))]
    pub fn of_class(path: &Path) -> Result<Download, Text> {
        Download::by_student(Store::open(path)?)
    }

    #[cfg(target_arch = "wasm32")]
    pub fn of_zip(bytes: Vec<u8>) -> Result<Download, Text> {
        Download::by_student(Store::of_zip(std::io::Cursor::new(bytes))?)
    }

    /// `paths` are those of a folder's files, from within it.
    #[cfg(target_arch = "wasm32")]
    pub fn of_paths(paths: &[String]) -> Result<Download, Text> {
        Download::by_student(Store::of_paths(paths)?)
    }

    /// Which of those paths are this student's.
    #[cfg(target_arch = "wasm32")]
    pub fn paths_of(&self, submission: &Submission) -> Vec<usize> {
        let places = submission.parts.iter().map(|it| it.1);
        (places.filter_map(|it| self.store.number_in_page(it))).collect()
    }

    fn by_student(store: Store) -> Result<Download, Text> {
        let submissions = layout::by_student(&store);
        match submissions.is_empty() {
            true => Err(say!(submissions_none)),
            false => Ok(Download { store, submissions }),
        }
    }

    /// Everything at `path` is one student's.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn of_student(path: &Path) -> Result<Download, Text> {
        let store = Store::open(path)?;
        let submissions = vec![layout::as_one(&store)];
        Ok(Download { store, submissions })
    }

    /// Zips among them are unpacked.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn files_of(&self, submission: &Submission) -> Result<Vec<File>, Text> {
        self.files_given(submission, &[])
    }

    /// `given` are the bytes of its files in order, where the caller has had to read them.
    pub fn files_given(
        &self,
        submission: &Submission,
        given: &[Vec<u8>],
    ) -> Result<Vec<File>, Text> {
        let mut allowance = Allowance::default();
        let mut files = Vec::new();
        for (index, (path, place)) in submission.parts.iter().enumerate() {
            let bytes = match given.get(index) {
                Some(bytes) => allowance.read(&bytes[..])?,
                None => self.store.read(*place, &mut allowance)?,
            };
            let path = path.clone();
            files.push(File { path, bytes });
        }
        if files.is_empty() {
            return Err(say!(submission_empty));
        }
        store::unpacked(files, &mut allowance, 0)
    }
}
