#pragma once

#include "ui/place/board_place.h"

#include <QTimer>

class QPlainTextEdit;

namespace wuzi {

/// Shows what passes on the wire to and from other engines.
class EngineLog : public BoardFeature {
    Q_OBJECT

public:
    explicit EngineLog(BoardPlace& owner);

    void add(const QString& name, const QString& line, bool isSent);

private:
    void updateTexts() override { showPanel(); }
    void showPanel();

    bool m_isShown = false;
    QPlainTextEdit* m_panel = nullptr;
    QStringList m_unshown;
    QTimer m_delay;
};

} // namespace wuzi
