//! Forty-five tricky rulings, each as a scenario.

mod dying;
mod equipment;
mod junzheng;
mod skills;
mod tricks;
