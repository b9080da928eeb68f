//! Sheep a Sheep levels, rules, solvers and a level generator.
