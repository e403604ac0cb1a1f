#pragma once

#include "shell/menu.hpp"
#include "shell/report.hpp"
#include "shell/session.hpp"
#include "shell/steps.hpp"

#include <lodestar/parallel/solve_all.hpp>

#include <chrono>
#include <cstddef>
#include <deque>
#include <functional>
#include <ranges>
#include <sstream>
#include <string>
#include <vector>

namespace lodestar::cli {

/// The states that a search has expanded, each once however often it was.
template <search_state State>
struct explored_states {
  explicit explored_states(std::size_t rank_count) : is_there(rank_count) {}

  void add(const State& s, std::size_t rank) {
    if (!is_there[rank]) states.push_back(s);
    is_there[rank] = true;
  }

  std::vector<State> states;
  std::vector<bool> is_there;
};

/// How a subcommand shows the states and solutions of one instance. Only `state` is needed.
template <problem Problem>
struct view {
  /// A state in JSON. Traces and lists of steps print the same value, unless there is a `name`.
  std::function<value(const state_t<Problem>&)> state;
  std::function<std::string(const state_t<Problem>&)> name = {};
  /// What people see above the cost, in place of a line a step.
  std::function<std::string(const result<Problem>&)> picture = {};
  /// The file for `--svg`, in place of a strip of the path's states.
  std::function<std::string(const result<Problem>&)> svg = {};
  /// Hears of each expansion before `picture` and `svg` are called.
  std::function<void(const state_t<Problem>&)> on_expand = {};
  /// The instance's name in a batch.
  std::string instance = {};

  /// Corrects a report by what the subcommand knows and the search did not.
  std::function<void(const result<Problem>&, report&)> amend = {};

  std::string name_of(const state_t<Problem>& s) const {
    return name ? name(s) : to_text(state(s));
  }
};

/// Does with each instance what the shared flags ask: solves, traces, compares, prints and draws.
template <problem Problem>
class search {
 public:
  /// Throws unless `algorithms` has what the flags name.
  search(session& current, menu<Problem> algorithms)
      : session_(current),
        menu_(std::move(algorithms)),
        chosen_(choose(menu_.labels(), current.flags)),
        solve_(menu_.make_solver(chosen_.front())) {}

  /// Returns what it printed; under `--compare`, an empty result.
  result<Problem> operator()(const Problem& instance, const view<Problem>& shown) {
    if (session_.flags.compare) {
      compare(instance, shown);
      return {};
    }
    audience<state_t<Problem>> who{.shown_by = &session_, .on_expand = shown.on_expand};
    if (session_.flags.trace)
      who.name = [&](const state_t<Problem>& s) { return shown.name_of(s); };
    result<Problem> found = solve_(instance, session_.limits(), who);
    present(found, shown);
    return found;
  }

  /// A batch, on `--threads` threads, printed in order. Only a batch of one is drawn. Any thread
  /// may call `pose(index)`; only this one calls `show(index, instance)` and, after printing,
  /// `then(index, found)`.
  void all(std::size_t count, const std::function<Problem(std::size_t)>& pose,
           const std::function<view<Problem>(std::size_t, const Problem&)>& show,
           const std::function<void(std::size_t, const result<Problem>&)>& then = nullptr) {
    if (count > 1) session_.begin_batch();
    std::size_t done = 0;
    const auto goes_on = [&](const result<Problem>& found) {
      if (then) then(done, found);
      return ++done < count && !session_.interrupted();
    };
    const auto deliver = [&](std::size_t index, const result<Problem>& found) {
      const Problem instance = pose(index);
      present(found, show(index, instance));
      return goes_on(found);
    };
    const unsigned threads = session_.flags.threads.value_or(1);
    if (count == 1 || session_.flags.compare || session_.flags.trace) {
      for (bool more = count > 0; more;) {
        const Problem instance = pose(done);
        more = goes_on((*this)(instance, show(done, instance)));
      }
    } else if (threads > 1 && !used().algorithm.starts_with("parallel_")) {
      const auto make_solver = [&] {
        return [solve = menu_.make_solver(chosen_.front())](const Problem& p, const limits& each) {
          return solve(p, each, {});
        };
      };
      solve_all(std::views::iota(std::size_t{0}, count) | std::views::transform(pose), make_solver,
                session_.limits(), threads, deliver);
    } else {
      while (done < count && !session_.interrupted()) {
        for (const result<Problem>& found : solve_burst(done, count, pose)) deliver(done, found);
      }
    }
    if (done < count) session_.leave_unfinished();
  }

 private:
  const label& used() const { return menu_.labels()[chosen_.front()]; }

  /// Solves from `next` on, for a moment. Where a search takes microseconds, printing after each
  /// one would push its tables out of the cache.
  std::vector<result<Problem>> solve_burst(std::size_t next, std::size_t count,
                                           const std::function<Problem(std::size_t)>& pose) {
    const auto until = std::chrono::steady_clock::now() + std::chrono::milliseconds(50);
    std::vector<result<Problem>> found;
    do {
      found.push_back(solve_(pose(next++), session_.limits(), {&session_}));
    } while (next < count && !session_.interrupted() && std::chrono::steady_clock::now() < until);
    return found;
  }

  void compare(const Problem& instance, const view<Problem>& shown) {
    std::deque<result<Problem>> results;  // the reports refer to them
    std::vector<report> outcomes;
    for (const std::size_t index : chosen_) {
      results.push_back(menu_.make_solver(index)(instance, session_.limits(), {&session_}));
      outcomes.push_back(describe(results.back(), menu_.labels()[index], shown));
      if (session_.interrupted()) break;
    }
    session_.print_comparison(outcomes);
  }

  report describe(const result<Problem>& found, const label& tried,
                  const view<Problem>& shown) const {
    report outcome = report_of<Problem>(found, tried.text());
    outcome.instance = shown.instance;
    if (shown.amend) shown.amend(found, outcome);
    const auto listed = [&](const std::vector<state_t<Problem>>& states) {
      return value::lazy_list{states.size(),
                              [&](std::size_t at) { return shown.state(states[at]); }};
    };
    outcome.path = listed(found.path);
    if (const step_list steps = named_steps(found, shown); steps.action) {
      outcome.extra.emplace_back("actions", value::lazy_list{steps.size - 1, steps.action});
    }
    if (!found) outcome.extra.emplace_back("partial", listed(found.partial));
    return outcome;
  }

  static step_list named_steps(const result<Problem>& found, const view<Problem>& shown) {
    return steps_of<Problem>(found, [&](const state_t<Problem>& s) { return shown.name_of(s); });
  }

  void present(const result<Problem>& found, const view<Problem>& shown) {
    report outcome = describe(found, used(), shown);
    if (!session_.flags.json && shown.instance.empty()) {
      if (shown.picture) {
        outcome.picture = shown.picture(found);
      } else {
        outcome.steps = named_steps(found, shown);
      }
      if (!found && found.partial.size() > 1) {
        outcome.picture += "closest: " + shown.name_of(found.partial.back()) + ", at step " +
                           std::to_string(found.partial.size() - 1) + '\n';
      }
    }
    session_.print(outcome);
    if (session_.flags.svg.empty()) return;
    session_.draw(session_.flags.svg, [&] {
      return shown.svg ? shown.svg(found) : draw_steps(named_steps(found, shown));
    });
  }

  session& session_;
  menu<Problem> menu_;
  std::vector<std::size_t> chosen_;
  typename menu<Problem>::solver solve_;
};

}  // namespace lodestar::cli
