#pragma once

#include "core/client/engine_client.h"
#include "ui/place/feature.h"

namespace wuzi {

/// Adds and removes other engines.
class EngineTools : public Feature {
    Q_OBJECT

public:
    explicit EngineTools(Shell& shell);

    /// Tests the program, and adds it if it plays a move.
    void addEngine(const QString& path);

signals:
    void logged(const QString& name, const QString& line, bool isSent);

private:
    void chooseFile();
    void endTrial();

    std::unique_ptr<EngineClient> m_trial;
    ProgressRow m_job{messages()};
    NoticeHandle m_failure{messages()};
};

} // namespace wuzi
