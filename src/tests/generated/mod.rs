//! Files that are made from the engine, and kept in the repository for those who have no compiler.

mod lesson_list;
mod schema;

use std::path::Path;
use std::{env, fs};

/// Fails unless the file at `path` holds `text`. `UPDATE_GENERATED=1` writes it afresh.
fn assert_current(path: &str, text: &str) {
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join(path);
    if env::var_os("UPDATE_GENERATED").is_some() {
        fs::write(&file, text).unwrap();
    }
    let kept = fs::read_to_string(file).unwrap().replace("\r\n", "\n");
    assert!(
        kept == text,
        "{path} is stale: run `UPDATE_GENERATED=1 cargo test --lib generated`"
    );
}
