#include "ui/window/sound_output.h"

#include <QFileInfo>
#include <qt_windows.h>

#include <mmsystem.h>

namespace wuzi {

/// resources/windows/wuzi.rc.in puts the sounds into the program.
void SoundOutput::play(const QString& name)
{
    const QString resource = QFileInfo(name).baseName() + "_sound";
    PlaySoundW(resource.toStdWString().c_str(), GetModuleHandleW(nullptr),
               SND_RESOURCE | SND_ASYNC | SND_NODEFAULT);
}

} // namespace wuzi
