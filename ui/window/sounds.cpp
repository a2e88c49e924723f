#include "ui/window/sounds.h"

#include <QCoreApplication>
#include <QPluginLoader>

namespace wuzi {
namespace {

/// Lives on the sound thread.
class SoundOutput : public QObject {
public:
    void play(const QString& name)
    {
        // A build without Qt Multimedia has no such plugin, and is silent.
        if (!m_isLoaded) {
            m_player =
                QPluginLoader(QCoreApplication::applicationDirPath() + "/../" WUZI_PLUGIN_DIR "/wuzi-sound")
                    .instance();
            m_isLoaded = true;
        }
        if (m_player) {
            m_player->setParent(this);
            QMetaObject::invokeMethod(m_player, "play", Q_ARG(QString, name));
        }
    }

private:
    bool m_isLoaded = false;
    QObject* m_player = nullptr;
};

} // namespace

Sounds::~Sounds()
{
    m_thread.quit();
    m_thread.wait();
}

void Sounds::play(const QString& name)
{
    if (!shell().isOn(Command::Sound))
        return;
    if (!m_thread.isRunning()) {
        auto* output = new SoundOutput;
        output->moveToThread(&m_thread);
        connect(this, &Sounds::requested, output, &SoundOutput::play);
        connect(&m_thread, &QThread::finished, output, &QObject::deleteLater);
        m_thread.start();
    }
    emit requested(name);
}

} // namespace wuzi
