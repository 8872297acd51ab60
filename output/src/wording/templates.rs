//! A template's problems, and what was changed in it.

use h5rmg_templates::{LoadError, PlanError};

use super::Worded;

pub fn load_error(error: &LoadError, file_name: &str) -> String {
    error.in_file(file_name)
}

impl Worded for PlanError {
    fn worded(&self) -> String {
        self.to_string()
    }
}
