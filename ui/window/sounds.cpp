#include "ui/window/sounds.h"

#include "ui/window/sound_output.h"

namespace wuzi {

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
