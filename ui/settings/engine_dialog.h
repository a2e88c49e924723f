#pragma once

#include "core/client/engine_options.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace wuzi {

/// An engine as the user has described it.
struct EngineEntry {
    /// Empty for the one that the engine gives itself.
    QString name{};
    QString path{};
    EngineOptions options{};
};

/// Edits an engine's arguments and INFO settings. It is accepted only once every line can be read.
class EngineDialog : public QDialog {
    Q_OBJECT

public:
    EngineDialog(const EngineEntry& entry, QWidget* parent);

    EngineEntry entry() const;
    void accept() override;

private:
    QStringList infoLines() const;

    QString m_path;
    QLineEdit* m_name;
    QLineEdit* m_arguments;
    QPlainTextEdit* m_infos;
    QLabel* m_problem;
};

} // namespace wuzi
