#pragma once

#include "ui/place/feature.h"

#include <QThread>

namespace wuzi {

/// The click of a stone and the chime at the end. They are played on a thread of
/// their own, which starts at the first sound, so that neither start-up nor a move waits for the sound
/// system.
class Sounds : public Feature {
    Q_OBJECT

public:
    explicit Sounds(Shell& shell) : Feature(shell) {}
    ~Sounds() override;

    void playStone() { play("stone.wav"); }
    void playEnd() { play("end.wav"); }

signals:
    /// `name` is that of a file in resources/sounds.
    void requested(const QString& name);

private:
    void play(const QString& name);

    QThread m_thread;
};

} // namespace wuzi
