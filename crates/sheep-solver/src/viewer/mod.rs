//! A page that steps through a solution.
