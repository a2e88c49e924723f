#pragma once

#include "core/support/job.h"

namespace wuzi {

/// Hears how far some work has got, and returns false once its result is no longer wanted.
using Progress = std::function<bool(int percent)>;

/// A Job that has one result, and reports its progress in percent.
template <typename Result>
class BackgroundJob : public Job {
public:
    using Job::Job;

    /// Cancels earlier work. `done` and `onProgress` are called on this thread, and never after cancel().
    void start(std::function<Result(const Progress&)> work, std::function<void(Result)> done,
               const std::function<void(int)>& onProgress = {})
    {
        Job::start([work = std::move(work), done = std::move(done), onProgress](const Run& run) {
            int reported = 0;
            const auto result = std::make_shared<Result>(work([&](int percent) {
                if (onProgress && percent > reported) {
                    reported = percent;
                    run.post([onProgress, percent] { onProgress(percent); });
                }
                return run.isWanted();
            }));
            run.finish([done, result] { done(std::move(*result)); });
        });
    }
};

} // namespace wuzi
