//! Mastermind and Connect Four: the rules, perfect solvers, and a coach.
