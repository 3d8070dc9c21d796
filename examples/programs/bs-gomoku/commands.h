/* examples/programs/bs-gomoku/commands.h: the subcommands. Each takes the arguments from its own
 * name on, and returns the exit status. */
#ifndef COMMANDS_H
#define COMMANDS_H

int play_command(int argc, char **argv);
int show_command(int argc, char **argv);
int status_command(int argc, char **argv);
int best_command(int argc, char **argv);
int solve_command(int argc, char **argv);
int review_command(int argc, char **argv);
int convert_command(int argc, char **argv);

#endif
