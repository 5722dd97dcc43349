//! One of the small changes to a program that `python/ringleader/mutants.py` lists.

use serde::{Deserialize, Serialize};

use crate::programs::Host;
use crate::words::Text;

#[derive(Deserialize, Serialize)]
pub(crate) struct Mutant {
    pub line: u32,
    pub before: String,
    pub after: String,
    /// `text` takes the place of these bytes of the source.
    #[serde(skip_serializing)]
    start: usize,
    #[serde(skip_serializing)]
    end: usize,
    #[serde(skip_serializing)]
    text: String,
}

impl Mutant {
    /// Those of the Python that `host` holds.
    pub fn all(host: &mut dyn Host) -> Result<Vec<Mutant>, Text> {
        let mut mutants = Vec::new();
        // One line for each keeps a long list within the limit on a reply.
        loop {
            let request = format!("mutant {}", mutants.len());
            match host.ask(&request).map_err(|it| it.0)?.as_str() {
                "{}" => return Ok(mutants),
                line => mutants.push(serde_json::from_str(line).map_err(Text::verbatim)?),
            }
        }
    }

    /// `source` is the program that it was listed for.
    pub fn applied_to(&self, source: &str) -> String {
        [&source[..self.start], &self.text, &source[self.end..]].concat()
    }
}
