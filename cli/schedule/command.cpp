// lodestar schedule --machines 3 2 5 8 1 5 1

#include "shell/file_flags.hpp"
#include "shell/methods.hpp"
#include "subcommands.hpp"

#include <lodestar/io/gantt_svg.hpp>
#include <lodestar/io/jobs.hpp>
#include <lodestar/problems/job_scheduling.hpp>

namespace lodestar::cli {
namespace {

class schedule_command : public optimising_command<job_scheduling, schedule> {
 public:
  std::vector<argument> arguments() override {
    return with_method(files_.after(
        {{"durations", &durations_, "How long each job takes"},
         {"--machines", &machines_, "How many identical machines there are"},
         {"--file", &path_, "Durations, rows of name,duration, or counts and then durations"}},
        "table, list, count or counts", "name=task,duration=days"));
  }

  void run(session& current) override {
    instance_ = current.read([&] { return read(current); });
    optimise(current, instance_->problem);
  }

 private:
  scheduling_instance read(session& current) const {
    if (path_.empty() == durations_.empty()) {
      throw std::invalid_argument("give either the jobs' durations or --file");
    }
    std::optional<std::size_t> machines;
    if (machines_) machines = static_cast<std::size_t>(std::max(*machines_, 0));
    if (!path_.empty())
      return read_jobs(text_file(path_of(path_)), machines, files_.options(current));
    if (!machines) throw std::invalid_argument("give the number of --machines");
    std::vector<double> durations;
    for (const std::string& word : durations_) {
      const std::optional<double> duration = parse_number<double>(word);
      if (!duration) throw std::invalid_argument("the duration '" + word + "' is not a number");
      durations.push_back(*duration);
    }
    return {job_scheduling(std::move(durations), *machines)};
  }

  schedule answer_of(const result<job_scheduling>& found) const override {
    schedule answer = instance_->problem.schedule_of(found.path);
    if (!cheaper(found.lower_bound, found.cost)) answer.lower_bound = answer.makespan;
    return answer;
  }

  void describe(const schedule& answer, bool json, report& outcome) const override {
    outcome.cost = answer.makespan;
    if (!json) {
      outcome.picture = picture(answer);
      return;
    }
    std::vector<value> machines;
    for (const auto& jobs : answer.jobs) {
      std::vector<value> listed;
      listed.reserve(jobs.size());
      for (const std::size_t job : jobs) {
        listed.push_back(instance_->names.empty() ? value(job) : value(instance_->names[job]));
      }
      machines.emplace_back(std::move(listed));
    }
    outcome.path = std::move(machines);
    outcome.extra.emplace_back("loads", list_of(answer.loads));
  }

  /// "machine 0: 5 + 2 = 7", or with names "machine 0: wash (5) + dry (2) = 7".
  std::string picture(const schedule& answer) const {
    constexpr std::size_t max_shown = 100;
    const auto rest = [](std::size_t count, const std::string& things) {
      return std::to_string(count - max_shown) + " more " + things + " (--json has all)";
    };
    std::string text;
    for (std::size_t machine = 0; machine < std::min(answer.jobs.size(), max_shown); ++machine) {
      const auto& jobs = answer.jobs[machine];
      text += "machine " + std::to_string(machine) + ": ";
      for (std::size_t i = 0; i < std::min(jobs.size(), max_shown); ++i) {
        text += (i == 0 ? "" : " + ") + term(jobs[i]);
      }
      if (jobs.size() > max_shown) text += " + " + rest(jobs.size(), "jobs");
      text += jobs.empty() ? "idle\n" : " = " + format_number(answer.loads[machine]) + '\n';
    }
    if (answer.jobs.size() > max_shown) text += rest(answer.jobs.size(), "machines") + '\n';
    return text;
  }

  std::string term(std::size_t job) const {
    const std::string duration = format_number(instance_->problem.durations()[job]);
    return instance_->names.empty() ? duration : instance_->names[job] + " (" + duration + ')';
  }

  void write_files(const schedule& answer, const session& current) const override {
    if (current.flags.svg.empty()) return;
    current.draw(current.flags.svg, [&] { return gantt_svg(*instance_, answer); });
  }

  std::string name_of(const partial_schedule& state) const override {
    return to_text(list_of(instance_->problem.loads(state)));
  }

  std::vector<std::string> durations_;
  std::optional<int> machines_;
  file_flags files_;
  std::string path_;
  std::optional<scheduling_instance> instance_;
};

}  // namespace

subcommand schedule_subcommand() {
  return {"schedule", "Share jobs among identical machines", std::make_shared<schedule_command>()};
}

}  // namespace lodestar::cli
