#pragma once

// What `tsp` and `schedule` share: three methods, or a generic algorithm on the same problem.

#include "shell/command.hpp"
#include "shell/offers.hpp"
#include "shell/search.hpp"

#include <lodestar/problems/improvement.hpp>

#include <concepts>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace lodestar::cli {

/// A subcommand whose `Problem` has `greedy`, `improve` and `exact`, each returning an `Answer`.
template <problem Problem, std::copyable Answer>
class optimising_command : public command {
 public:
  std::vector<label> offered(const shared_flags& flags) override {
    return full_menu<Problem>(flags).labels();
  }

 protected:
  /// What a generic search's path stands for.
  virtual Answer answer_of(const result<Problem>& found) const = 0;
  /// Fills in the cost, and the path or the picture, whichever will be printed.
  virtual void describe(const Answer& answer, bool json, report& outcome) const = 0;
  virtual void write_files(const Answer& answer, const session& current) const = 0;
  /// A state in a trace.
  virtual std::string name_of(const state_t<Problem>& state) const = 0;

  /// `own`, and then the arguments that choose a method.
  std::vector<argument> with_method(std::vector<argument> own) {
    own.push_back({.name = "--method",
                   .into = &method_,
                   .help = "How hard to try; improve unless told",
                   .choices = {"greedy", "improve", "exact"}});
    own.push_back({"--effort", &effort_, "How long improve tries, as a multiple of the usual"});
    own.push_back(
        {"--seed", &seed_, "For the random choices of improve, annealing and tabu search"});
    return own;
  }

  /// Does with `instance` what the flags ask.
  void optimise(session& current, const Problem& instance) {
    const shared_flags& flags = current.flags;
    const bool names_algorithm = !(flags.algorithm + flags.open + flags.closed).empty();
    if (!method_.empty() && (names_algorithm || flags.compare)) {
      throw std::invalid_argument(
          "--method cannot go with --algorithm, --open, --closed or --compare");
    }
    if (method_ == "improve" && flags.trace) {
      throw std::invalid_argument(
          "improve is no search, so it has no --trace; try greedy or exact");
    }

    std::vector<attempt> attempts;
    if (flags.compare && !names_algorithm) {
      for (const char* method : {"greedy", "improve", "exact"}) {
        attempts.push_back(run_method(current, instance, method));
      }
    }
    if (flags.compare || flags.trace || names_algorithm) {
      const menu<Problem> algorithms = full_menu<Problem>(flags);
      shared_flags wanted = flags;
      if (method_ == "greedy") wanted.algorithm = "cheapest_step";  // the same steps, with a trace
      for (const std::size_t index : choose(algorithms.labels(), wanted)) {
        attempts.push_back(run_algorithm(current, instance, algorithms, index));
        if (current.interrupted()) break;
      }
    } else {
      attempts.push_back(run_method(current, instance, method_.empty() ? "improve" : method_));
    }
    present(current, attempts);
  }

 private:
  struct attempt {
    report outcome;
    std::optional<Answer> answer;
  };

  attempt run_method(session& current, const Problem& instance, const std::string& method) const {
    const improvement settings{.effort = effort_, .seed = static_cast<std::uint64_t>(seed_)};
    Answer answer = method == "greedy" ? greedy(instance)
                    : method == "improve"
                        ? improve(instance, current.limits(), settings)
                        : exact(instance, current.limits(),
                                any_observer<Problem>{.on_progress = current.progress()});
    return described(current, method, std::move(answer));
  }

  attempt run_in_place(session& current, const Problem& instance, const label& used) const {
    if (current.flags.trace)
      throw std::invalid_argument(used.algorithm + " finds no path, so it has no --trace");
    const auto seed = static_cast<std::uint64_t>(seed_);
    return described(current, used.algorithm,
                     used.algorithm == "tabu_search"
                         ? improve(instance, tabu_search{.seed = seed}, current.limits())
                         : improve(instance, simulated_annealing{.seed = seed}, current.limits()));
  }

  attempt run_algorithm(session& current, const Problem& instance, const menu<Problem>& algorithms,
                        std::size_t index) const {
    const label& used = algorithms.labels()[index];
    if (used.algorithm == "simulated_annealing" || used.algorithm == "tabu_search")
      return run_in_place(current, instance, used);
    audience<state_t<Problem>> who{&current};
    if (current.flags.trace) who.name = [&](const state_t<Problem>& s) { return name_of(s); };
    const auto found = algorithms.make_solver(index)(instance, current.limits(), who);
    report outcome = report_of<Problem>(found, used.text());
    if (!found) return {std::move(outcome), std::nullopt};
    return described(current, std::move(outcome), answer_of(found));
  }

  attempt described(const session& current, const std::string& name, Answer answer) const {
    report outcome = report_of<Problem>({.status = answer.status, .stats = answer.stats}, name);
    return described(current, std::move(outcome), std::move(answer));
  }

  attempt described(const session& current, report outcome, Answer answer) const {
    outcome.found = true;
    outcome.lower_bound = answer.lower_bound;
    outcome.extra.emplace_back("optimal", answer.optimal());
    describe(answer, current.flags.json, outcome);
    return {std::move(outcome), std::move(answer)};
  }

  void present(session& current, std::vector<attempt>& attempts) const {
    if (!current.flags.compare) {
      current.print(attempts.front().outcome);
      if (attempts.front().answer) write_files(*attempts.front().answer, current);
      return;
    }
    std::vector<report> outcomes;
    outcomes.reserve(attempts.size());
    for (attempt& each : attempts) outcomes.push_back(std::move(each.outcome));
    current.print_comparison(outcomes);
  }

  std::string method_;
  double effort_ = 1;
  std::int64_t seed_ = 0;
};

}  // namespace lodestar::cli
