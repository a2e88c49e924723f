#pragma once

#include <QObject>

namespace wuzi {

/// Lives on the sound thread.
class SoundOutput : public QObject {
public:
    /// `name` is that of a file in resources/sounds.
    void play(const QString& name);
};

} // namespace wuzi
