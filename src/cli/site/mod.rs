//! Finds the built site, which Cargo alone cannot make.

pub(super) mod copy;
mod places;
pub(super) mod serve;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::{env, fs};

use itertools::Itertools;
use walkdir::{DirEntry, WalkDir};

use super::Failure;
use super::input::in_file;
use crate::words::{Text, say};

/// Every copy of the site has this file.
pub(super) const WIDGET_PAGE: &str = "embed.html";

/// Where each file is, by its name in the site, such as `manual/index.html`.
type Files = BTreeMap<String, PathBuf>;

pub(super) struct Site {
    pub folder: PathBuf,
}

impl Site {
    /// The working folder is never tried, as it may hold somebody else's files.
    pub fn find() -> Result<Site, Failure> {
        match env::var_os("RINGLEADER_SITE").filter(|it| !it.is_empty()) {
            Some(folder) => Site::first_of([folder.into()]),
            None => Site::first_of(places::of_this_program()),
        }
    }

    fn first_of(places: impl IntoIterator<Item = PathBuf>) -> Result<Site, Failure> {
        let mut tried = Vec::new();
        for folder in places {
            if folder.join(WIDGET_PAGE).is_file() {
                return Ok(Site { folder });
            }
            tried.push(Text::verbatim(folder.display()));
        }
        Err(Failure::BadInput(say!(cli_no_site {
            file: Text::verbatim(WIDGET_PAGE),
            places: Text::list(tried)
        })))
    }

    /// Hidden files, such as a `.git` in a published copy, are no part of it.
    fn files(&self) -> Result<Files, Failure> {
        let is_shown = |it: &DirEntry| !it.file_name().as_encoded_bytes().starts_with(b".");
        let entries = WalkDir::new(&self.folder).min_depth(1).into_iter();
        let mut files = Files::new();
        for entry in entries.filter_entry(is_shown) {
            let entry = entry.map_err(|error| in_file(&self.folder, error))?;
            let path = entry.into_path();
            if let (true, Ok(within)) = (path.is_file(), path.strip_prefix(&self.folder)) {
                let name = within.iter().map(|it| it.to_string_lossy()).join("/");
                files.insert(name, path);
            }
        }
        Ok(files)
    }

    pub fn read(&self, name: &str) -> Result<String, Failure> {
        let path = self.folder.join(name);
        fs::read_to_string(&path).map_err(|error| in_file(&path, error))
    }

    /// The names of its language packs, in order.
    pub fn language_packs(&self) -> Result<Vec<String>, Failure> {
        let entries = fs::read_dir(&self.folder).map_err(|error| in_file(&self.folder, error))?;
        let names = entries.filter_map(|entry| entry.ok()?.file_name().into_string().ok());
        let is_pack = |name: &String| name.starts_with("language-") && name.ends_with(".js");
        let mut packs: Vec<String> = names.filter(is_pack).collect();
        packs.sort();
        Ok(packs)
    }
}
