mod breaker;
mod candidates;
mod conflicts;
mod hints;
mod limits;
mod per_peg;
mod plain;
mod strategies;
