#pragma once

#include "core/client/engine_client.h"
#include "ui/place/feature.h"
#include "ui/settings/engine_dialog.h"

namespace wuzi {

/// Adds, sets up and removes other engines.
class EngineTools : public Feature {
    Q_OBJECT

public:
    explicit EngineTools(Shell& shell);

    /// Tests the program, and adds it if it plays a move.
    void addEngine(const QString& path) { tryOut({.path = path}, {}); }

signals:
    void logged(const QString& name, const QString& line, bool isSent);

private:
    void chooseFile();
    /// `known` is the name of the engine that `entry` began as; empty if it is new.
    void edit(const EngineEntry& entry, const QString& known);
    void tryOut(const EngineEntry& entry, const QString& known);
    void keep(const EngineEntry& entry, const QString& known);
    void endTrial();

    std::unique_ptr<EngineClient> m_trial;
    ProgressRow m_job{messages()};
    NoticeHandle m_failure{messages()};
};

} // namespace wuzi
