#pragma once

#include "core/net/joint_study.h"

namespace wuzi {

/// What can be typed while two friends go through a record together.
class StudyCommands : public QObject {
    Q_OBJECT

public:
    StudyCommands(net::JointStudy& study, GameModel& game);

    static QString help();
    /// The move and the marks that both are looking at.
    QString situation() const;
    /// False if `text`, which is in lower case, is none of these commands.
    bool run(const QString& text);

signals:
    /// The board changed, and this describes it.
    void remark(const QString& text);
    void reply(const QString& text);

private:
    void mark(const QString& text);

    net::JointStudy& m_study;
    GameModel& m_game;
};

} // namespace wuzi
