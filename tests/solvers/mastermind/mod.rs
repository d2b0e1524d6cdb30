mod breaker;
mod candidates;
mod conflicts;
mod hints;
mod limits;
mod plain;
mod strategies;
