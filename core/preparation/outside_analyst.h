#pragma once

#include "core/client/engine_client.h"
#include "core/preparation/analyst.h"

namespace wuzi {

/// A Gomocup engine as an analyst. Make it on the application's thread, whose event loop talks to the
/// program.
class OutsideAnalyst : public Analyst {
public:
    /// Without a `name`, it goes by that of its file.
    OutsideAnalyst(const QString& name, const QString& path, const AnalysisSettings& settings,
                   const EngineOptions& options = {});
    ~OutsideAnalyst() override;
    Q_DISABLE_COPY_MOVE(OutsideAnalyst)

    QString name() const override { return m_name; }
    bool isAnotherProgram() const override { return true; }
    EngineIdentity identity() const override;
    SearchReport search(const AnalystQuestion& question, const std::stop_token& stop,
                        const Search::Callback& onProgress) override;
    QString failure() const override { return m_failure; }
    /// For its log.
    const EngineClient& client() const;

private:
    struct Exchange;
    class Dialogue;

    QString m_name;
    QString m_path;
    QString m_failure;
    Dialogue* m_dialogue;
};

} // namespace wuzi
